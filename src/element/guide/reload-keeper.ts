import type { ControllerContext } from '../context.js';
import { TIMELINE_INPUTS } from '../state/inputs.js';

/** A phone also discards a tab in the background, and loads it again when it is next shown. */
function isReturnVisit(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const type = (navigation as PerformanceNavigationTiming | undefined)?.type;
  return (
    type === 'reload' || type === 'back_forward' || Reflect.get(document, 'wasDiscarded') === true
  );
}

/** Storage may be forbidden or full. The guide then works as it would without it. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/**
 * Keeps an element's work in the tab's session storage, and loads it after a reload. The key holds
 * what the page gave the element, so that a page that now asks for something else gets that.
 */
export function keepAcrossReloads({ host, commands }: ControllerContext): void {
  const { inputs } = commands.store.state;
  const place =
    host.id ||
    [...(host.getRootNode() as ParentNode).querySelectorAll(host.localName)].indexOf(host);
  const given = TIMELINE_INPUTS.map((name) => String(inputs[name].value));
  const key = `n-cube:${JSON.stringify([location.pathname, location.search, place, given])}`;
  const kept = withStorage((storage) =>
    isReturnVisit() ? storage.getItem(key) : storage.removeItem(key),
  );
  if (kept) commands.attempt(commands.load(kept, { by: 'script', isForced: true }));

  let isDue = false;
  async function save(): Promise<void> {
    if (isDue || !commands.store.settings.controls.includes('guide')) return;
    isDue = true;
    // A stroke or a step may come with more of them.
    await new Promise((resolve) => setTimeout(resolve));
    isDue = false;
    const text = await commands.dump('json', 'person').catch(() => undefined);
    // Older work must not come back in place of work that could not be kept.
    withStorage((storage) => {
      storage.removeItem(key);
      if (text) storage.setItem(key, text);
    });
  }
  for (const type of ['cube-change', 'cube-solution']) {
    host.addEventListener(type, () => void save());
  }
  void save();
}
