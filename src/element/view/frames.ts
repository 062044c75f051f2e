import { webGLModule } from './webgl-module.js';

export interface FrameClient {
  /** Reads from the page. Every client does so before any draws, so styles are worked out once. */
  measure(): void;
  tick(): void;
}

const waiting = new Set<FrameClient>();

function runFrame(): void {
  const clients = [...waiting];
  waiting.clear();
  for (const client of clients) client.measure();
  const tickAll = (): void => {
    for (const client of clients) client.tick();
  };
  if (webGLModule.value) webGLModule.value.drawBatched(tickAll);
  else tickAll();
}

/** One animation frame serves every element on the page. */
export function requestFrame(client: FrameClient): void {
  if (waiting.size === 0) requestAnimationFrame(runFrame);
  waiting.add(client);
}
