/**
 * Frees a buffer now, by sending it to nobody. A worker that goes on to search makes so little
 * garbage that the collector might not come for minutes.
 */
export function release({ buffer }: Uint8Array): void {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.close();
  port1.postMessage(buffer, [buffer]);
}
