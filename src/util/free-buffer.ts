/**
 * Frees a buffer now, by transferring it to a closed port. A worker that goes on to search makes so
 * little garbage that it might not be collected for minutes.
 */
export function freeBuffer({ buffer }: ArrayBufferView): void {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.close();
  port1.postMessage(buffer, [buffer]);
}
