import { html, nothing, type TemplateResult } from 'lit';
import { CubeError } from '../../core/errors.js';
import { MAX_TEXT_LENGTH, tooLarge } from '../../core/limits.js';
import type { Model } from '../../core/puzzle.js';
import { kitChunk } from '../editing.js';
import { dump, formatsOf, type DumpFormat } from '../files/dump.js';
import { planLoad } from '../files/load.js';
import type { Interior } from '../interior.js';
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

/** Saves, opens and copies, and takes typed, pasted or dropped moves and states. */
export class FilePanel {
  readonly #interior: Interior;
  #isOpen = false;
  #format: DumpFormat = 'json';

  constructor(interior: Interior) {
    this.#interior = interior;
    const { session } = interior;
    const accepts = ({ dataTransfer }: DragEvent): boolean =>
      session.settings.controls.includes('file') &&
      (dataTransfer?.types.includes('Files') ?? false);
    session.host.addEventListener('dragover', (event) => {
      if (accepts(event)) event.preventDefault();
    });
    session.host.addEventListener('drop', (event) => {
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
    const { session, needs } = this.#interior;
    const kit = needs.get(kitChunk(model));
    const formats = kit ? formatsOf(kit) : [];
    if (kit && !formats.includes(this.#format)) this.#format = 'json';
    const choose = (format: string): void => {
      this.#format = format as DumpFormat;
    };
    const chosen = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      this.#open(input.files?.[0]);
      input.value = '';
    };
    return html`<div part="file" @keydown=${(event: KeyboardEvent) => this.#key(event)}>
      <textarea
        part="text"
        aria-label="Moves or a state"
        placeholder="Type or paste moves or a state"
        spellcheck="false"
        autocapitalize="off"
      ></textarea>
      <div class="row">
        ${button({ part: 'load', label: 'Load', onClick: () => this.#loadTyped() })}
        ${button({ part: 'open', label: 'Open…', onClick: () => this.#find('input[type=file]').click() })}
        ${menu(
          'format',
          'Format',
          formats.map((format) => [format, format]),
          this.#format,
          choose,
        )}
        ${button({ part: 'save', label: 'Save', onClick: () => session.attempt(this.#save(model)) })}
        ${button({ part: 'copy', label: 'Copy', onClick: () => session.attempt(this.#copy()) })}
      </div>
      <input type="file" hidden @change=${chosen} />
    </div>`;
  }

  #find(selector: string): HTMLInputElement {
    return this.#interior.session.host.renderRoot.querySelector(selector) as HTMLInputElement;
  }

  #show(isOpen: boolean): void {
    const { host } = this.#interior.session;
    const hadFocus = host.shadowRoot?.activeElement != null;
    this.#isOpen = isOpen;
    host.requestUpdate();
    if (hadFocus) {
      void host.updateComplete.then(() =>
        this.#find(isOpen ? 'textarea' : '[part~=file-toggle]').focus(),
      );
    }
  }

  #key(event: KeyboardEvent): void {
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
  #load(text: Promise<string>): void {
    const { session } = this.#interior;
    const loaded = session.load(async (present) => {
      const content = await text;
      if (content.trim() === '') throw new CubeError('invalid-state', 'There is nothing to load.');
      return planLoad(present, content);
    });
    session.attempt(loaded.then(() => this.#show(false)));
  }

  async #save({ id, size }: Model): Promise<void> {
    const text = await dump(await this.#interior.session.snapshot(), this.#format);
    const extension = text.startsWith('{') ? 'json' : 'txt';
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement('a'), {
      href,
      download: `${id}${size ?? ''}.${extension}`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href));
  }

  async #copy(): Promise<void> {
    const text = await dump(await this.#interior.session.snapshot(), this.#format);
    const box = this.#find('textarea');
    box.value = text;
    box.select();
    try {
      await navigator.clipboard.writeText(text);
      this.#interior.announce('Copied');
    } catch (cause) {
      throw new CubeError(
        'unsupported',
        'This page may not use the clipboard. Copy the selected text yourself.',
        { cause },
      );
    }
  }
}
