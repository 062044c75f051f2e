import { webGLModule } from './webgl-module.js';

export interface FrameClient {
  /** Reads from the page. Every client does so before any draws, so styles are worked out once. */
  measure(): void;
  tick(): void;
}

const waiting = new WeakMap<Window, Set<FrameClient>>();

function runFrame(clients: ReadonlySet<FrameClient>): void {
  for (const client of clients) client.measure();
  const tickAll = (): void => {
    for (const client of clients) client.tick();
  };
  if (webGLModule.value) webGLModule.value.drawBatched(tickAll);
  else tickAll();
}

/** One animation frame serves every element in a window. */
export function requestFrame(client: FrameClient, view: Window): void {
  const clients = waiting.get(view) ?? new Set();
  if (clients.size === 0) {
    view.requestAnimationFrame(() => {
      waiting.delete(view);
      runFrame(clients);
    });
  }
  waiting.set(view, clients.add(client));
}
