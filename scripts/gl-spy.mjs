/** Runs in a page before its scripts, and keeps count of its use of WebGL in `window.glSpy`. */
export function spyOnWebGL() {
  const spy = { contexts: new Set(), live: new Set(), frames: 0, draws: 0, texels: 0 };
  const waiting = new Set();
  /** Resolves once that many frames have been begun in all. */
  spy.untilFrames = (count) =>
    new Promise((resolve) => (spy.frames >= count ? resolve() : waiting.add({ count, resolve })));
  window.glSpy = spy;

  function after({ prototype }, name, record) {
    const original = prototype[name];
    prototype[name] = function (...args) {
      const result = original.apply(this, args);
      record(result, args);
      return result;
    };
  }

  after(HTMLCanvasElement, 'getContext', (context, [kind]) => {
    if (context && kind.startsWith('webgl')) spy.contexts.add(context);
  });
  const GL = WebGL2RenderingContext;
  after(GL, 'clear', () => {
    spy.frames++;
    spy.firstFrameAt ??= performance.now();
    for (const waiter of waiting) {
      if (spy.frames >= waiter.count && waiting.delete(waiter)) waiter.resolve();
    }
  });
  for (const name of ['Arrays', 'Elements', 'ArraysInstanced', 'ElementsInstanced']) {
    after(GL, `draw${name}`, () => spy.draws++);
  }
  after(GL, 'texSubImage3D', (_, [, , , , , width, height, depth]) => {
    spy.texels += width * height * depth;
  });
  for (const kind of ['Buffer', 'Texture', 'Program', 'Shader', 'VertexArray', 'Framebuffer']) {
    after(GL, `create${kind}`, (resource) => spy.live.add(resource));
    after(GL, `delete${kind}`, (_, [resource]) => spy.live.delete(resource));
  }
}
