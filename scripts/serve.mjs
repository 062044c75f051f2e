import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * Serves a folder on loopback to any origin, as a CDN would. `intercept(request, response)` sees
 * each request first, and returns true if it has answered it.
 */
export async function serveFolder(folder, { port = 0, intercept } = {}) {
  const files = sirv(folder, {
    dev: true,
    // Table chunks are gzip files in their own right, not an encoding of something else.
    setHeaders: (response) => response.setHeader('Content-Encoding', 'identity'),
  });
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(request.url);
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
    if (!(await intercept?.(request, response))) files(request, response);
  });
  await new Promise((resolve, reject) =>
    server.once('error', reject).listen(port, '127.0.0.1', resolve),
  );
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    /** The path of every request so far. */
    requests,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
