import { html, nothing, type TemplateResult } from 'lit';
import { CubeError } from '../../core/errors.js';
import { MAX_TEXT_LENGTH, tooLarge } from '../../core/limits.js';
import type { Model } from '../../core/puzzle.js';
import { kitModule, loadKit } from '../../registry/puzzles.js';
import type { ControllerContext } from '../context.js';
import { emitterFor } from '../events.js';
import { formatsOf, type DumpFormat } from '../io/dump.js';
import { lossIn } from '../io/losses.js';
import { button, menu } from './widgets.js';

/** Windows editors still save UTF-16 and their own code page, curly primes and all. */
async function textOf(file: File): Promise<string> {
  if (file.size > MAX_TEXT_LENGTH) throw tooLarge('The file has too many bytes', MAX_TEXT_LENGTH);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Safari ends a composition before its Enter arrives, and marks that key with this code. */
const COMPOSITION_KEY_CODE = 229;

function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || Reflect.get(event, 'keyCode') === COMPOSITION_KEY_CODE;
}

/** Saves, opens and copies, and takes typed, pasted or dropped moves and states. */
export class FilePanel {
  readonly #context: ControllerContext;
  #isOpen = false;
  #format: DumpFormat = 'json';
  /** The box's text, kept while the panel is closed. */
  #typed = '';
  #warning: string | undefined;
  /** An unsolvable state that was refused, and that can still be loaded on purpose. */
  #refused: string | undefined;

  constructor(context: ControllerContext) {
    this.#context = context;
    const { host, commands } = context;
    const accepts = ({ dataTransfer }: DragEvent): boolean =>
      commands.store.settings.controls.includes('file') &&
      (dataTransfer?.types.includes('Files') ?? false);
    host.addEventListener('dragover', (event) => {
      if (accepts(event)) event.preventDefault();
    });
    host.addEventListener('drop', (event) => {
      if (!accepts(event)) return;
      event.preventDefault();
      this.#open(event.dataTransfer?.files[0]);
    });
  }

  button(): TemplateResult {
    return button({
      part: 'file-toggle',
      label: 'File',
      isPressed: this.#isOpen,
      onClick: () => this.#show(!this.#isOpen),
    });
  }

  render(model: Model): TemplateResult | typeof nothing {
    if (!this.#isOpen) return nothing;
    const { commands, modules } = this.#context;
    const kit = modules.get(kitModule(model.id))?.kit;
    const formats = kit ? formatsOf(kit) : [];
    if (kit && !formats.includes(this.#format)) this.#format = 'json';
    const chooseFormat = (format: string): void => {
      this.#format = format as DumpFormat;
      this.#warn(undefined);
    };
    const chooseFile = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      this.#open(input.files?.[0]);
      input.value = '';
    };
    const refused = commands.store.state.actionError && this.#refused;
    return html`<div part="file" @keydown=${(event: KeyboardEvent) => this.#key(event)}>
      <textarea
        part="text"
        aria-label="Moves or a state"
        placeholder="Type or paste moves or a state"
        spellcheck="false"
        autocapitalize="off"
        .value=${this.#typed}
      ></textarea>
      ${this.#warning ? html`<div part="status" role="alert">${this.#warning}</div>` : nothing}
      <div class="row">
        ${button({ part: 'load', label: 'Load', onClick: () => this.#loadTyped() })}
        ${button({ part: 'open', label: 'Open…', onClick: () => this.#find('input[type=file]').click() })}
        ${menu(
          'format',
          'Format',
          formats.map((format) => [format, format]),
          this.#format,
          chooseFormat,
        )}
        ${button({ part: 'save', label: 'Save', isSingleClick: true, onClick: () => commands.attempt(this.#save(model)) })}
        ${button({ part: 'copy', label: 'Copy', onClick: () => commands.attempt(this.#copy()) })}
      </div>
      ${refused ? button({ part: 'load-anyway', label: 'Load it anyway', onClick: () => this.#load(Promise.resolve(refused), true) }) : nothing}
      <input type="file" hidden @change=${chooseFile} />
    </div>`;
  }

  #find(selector: string): HTMLInputElement {
    return this.#context.host.renderRoot.querySelector(selector) as HTMLInputElement;
  }

  #warn(warning: string | undefined): void {
    this.#warning = warning;
    this.#context.host.requestUpdate();
  }

  #show(isOpen: boolean): void {
    const { host, commands } = this.#context;
    const hadFocus = host.shadowRoot?.activeElement != null;
    if (this.#isOpen) this.#typed = this.#find('textarea').value;
    this.#isOpen = isOpen;
    commands.dismissError();
    this.#warn(undefined);
    if (hadFocus) {
      void host.updateComplete.then(() =>
        this.#find(isOpen ? 'textarea' : '[part~=file-toggle]').focus(),
      );
    }
  }

  #key(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === 'Escape') this.#show(false);
    if (event.key === 'Enter' && !event.shiftKey && event.target instanceof HTMLTextAreaElement) {
      event.preventDefault();
      this.#loadTyped();
    }
  }

  #loadTyped(): void {
    this.#load(Promise.resolve(this.#find('textarea').value));
  }

  #open(file: File | undefined): void {
    if (file) this.#load(textOf(file));
  }

  /** The panel stays open on a failure, so that what was typed can be mended. */
  #load(text: Promise<string>, isForced = false): void {
    const { commands } = this.#context;
    const checked = text.then((content) => {
      if (content.trim() === '') throw new CubeError('invalid-state', 'There is nothing to load.');
      return content;
    });
    this.#refused = undefined;
    const loaded = commands.load(checked, { by: 'person', isForced }).then(
      () => this.#finishLoad(),
      async (error: unknown) => {
        if (error instanceof CubeError && error.code === 'unsolvable') this.#refused = await text;
        throw error;
      },
    );
    commands.attempt(loaded);
  }

  /** A state that cannot be solved is shown so that it can be mended, and with the reason. */
  #finishLoad(): void {
    this.#show(false);
    this.#typed = '';
    try {
      this.#context.commands.store.state.current?.built.timeline.position.validate();
    } catch (error) {
      if (!(error instanceof CubeError && error.reason === 'blank')) throw error;
    }
  }

  async #dump(): Promise<string> {
    const { host, commands } = this.#context;
    const text = await commands.dump(this.#format, 'person');
    const { state, settings } = commands.store;
    const built = state.current?.built;
    const kit = built && (await loadKit(built.timeline.model.id));
    const loss = built && kit && lossIn(text, this.#format, built, kit, settings.orientation);
    this.#warn(loss?.message);
    if (loss) emitterFor(host)('cube-warning', loss);
    return text;
  }

  async #save({ id, size }: Model): Promise<void> {
    const text = await this.#dump();
    const extension = text.startsWith('{') ? 'json' : 'txt';
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement('a'), {
      href,
      download: `${id}${size ?? ''}.${extension}`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href));
  }

  async #copy(): Promise<void> {
    const text = await this.#dump();
    const box = this.#find('textarea');
    box.value = text;
    box.select();
    try {
      await navigator.clipboard.writeText(text);
      this.#context.announcer.announce('Copied');
    } catch (cause) {
      throw new CubeError(
        'unsupported',
        'This page may not use the clipboard. Copy the selected text yourself.',
        { cause },
      );
    }
  }
}
