import type { LitElement, ReactiveController } from 'lit';
import type { CubeError } from '../core/errors.js';
import {
  ENGLISH,
  formatMessage,
  type Message,
  type Messages,
  type MessageValues,
} from '../core/message-format.js';
import type { Model } from '../core/puzzle.js';
import { LazyModule } from '../util/lazy.js';
import type { ModuleLoader } from './module-loader.js';
import type { StoreView } from './state/store.js';

const packsModule = new LazyModule('The languages', () => import('../languages/index.js'));

/** Gives one folder's messages in the element's language. */
export type Translate<Own> = (id: keyof Own & string, values?: MessageValues) => string;

/** The element, and then each host that it is inside. */
function withHosts(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host instanceof Element ? [element, ...withHosts(host)] : [element];
}

/** Follows the inherited `lang`. A message is the page's own, else its pack's, else English. */
export class Language implements ReactiveController {
  readonly #host: LitElement;
  readonly #store: StoreView;
  readonly #modules: ModuleLoader;
  readonly #observer = new MutationObserver(() => this.#readTag());
  /** The primary subtag, which is all that packs and plural rules go by. */
  #tag = ENGLISH;

  constructor(host: LitElement, store: StoreView, modules: ModuleLoader) {
    this.#host = host;
    this.#store = store;
    this.#modules = modules;
    host.addController(this);
  }

  hostConnected(): void {
    for (const element of withHosts(this.#host)) {
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    this.#readTag();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  translator<Own extends Messages>(own: Own): Translate<Own> {
    return (id, values) => this.find(id, values) ?? formatMessage(own[id], values);
  }

  /** For text that comes with its own English. `undefined` if that is what should show. */
  find(id: string, values?: MessageValues): string | undefined {
    const message: Message | undefined = this.#store.settings.messages[id] ?? this.#pack?.[id];
    // A saved file chooses a stage's id, which could be `constructor`.
    if (message === undefined || id in Object.prototype) return undefined;
    return formatMessage(message, values, this.#tag);
  }

  colorName(english: string): string {
    return this.find(`color.${english}`) ?? english;
  }

  puzzleName({ id, size = 0, name }: Model): string {
    return this.find(`puzzle.${id}`, { size }) ?? name;
  }

  errorText({ code, reason, text = '', message }: CubeError): string {
    const values = { text };
    return (
      this.find(`error.${code}.${text ? 'at' : String(reason)}`, values) ??
      this.find(`error.${code}`, values) ??
      message
    );
  }

  get #pack(): Partial<Messages> | undefined {
    if (this.#tag === ENGLISH) return undefined;
    const module = this.#modules.get(packsModule)?.PACKS.get(this.#tag);
    return module && this.#modules.get(module)?.messages;
  }

  #readTag(): void {
    const owner = withHosts(this.#host)
      .map((element) => element.closest('[lang]'))
      .find(Boolean);
    const lang = owner?.getAttribute('lang')?.toLowerCase() ?? '';
    const tag = /^(?!en\b)[a-z]{2,3}(?![a-z])/.exec(lang)?.[0] ?? ENGLISH;
    if (tag !== this.#tag) this.#host.requestUpdate();
    this.#tag = tag;
  }
}
