import { html, nothing, type TemplateResult } from 'lit';
import { CubeError, isAbort } from '../../core/errors.js';
import { formatMessage } from '../../core/message-format.js';
import type { Model } from '../../core/puzzle.js';
import { kitModule, loadKit } from '../../registry/puzzles.js';
import { AnimationButtons } from '../animation/save-buttons.js';
import type { ControllerContext } from '../context.js';
import { emitterFor } from '../events.js';
import { formatsOf, type DumpFormat } from '../io/dump.js';
import { textOf } from '../io/file-text.js';
import type { LoadOptions } from '../io/load.js';
import {
  outcomeOfLoad,
  outcomeOfRefusal,
  type LoadOutcome,
  type Notice,
} from '../io/load-outcome.js';
import { lossIn } from '../io/losses.js';
import { messages } from '../io/messages.js';
import { Refusal } from '../io/refusal.js';
import type { Translate } from '../language.js';
import type { BuiltTimeline } from '../state/timeline-builder.js';
import { button, menu } from './widgets.js';

/** Safari ends a composition before its Enter arrives, and marks that key with this code. */
const COMPOSITION_KEY_CODE = 229;

function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || Reflect.get(event, 'keyCode') === COMPOSITION_KEY_CODE;
}

/** Saves, opens and copies, and takes typed, pasted or dropped moves and states. */
export class FilePanel {
  readonly #context: ControllerContext;
  readonly #t: Translate<typeof messages>;
  readonly #animations: AnimationButtons;
  #isOpen = false;
  #format: DumpFormat = 'json';
  /** The box's text, kept while the panel is closed. */
  #typed = '';
  /** What the last save or copy left out. */
  #loss: Notice | undefined;
  #outcome: LoadOutcome | undefined;

  constructor(context: ControllerContext) {
    this.#context = context;
    this.#t = context.language.translator(messages);
    this.#animations = new AnimationButtons(context, (file, type) => this.#download(file, type));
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
      label: this.#t('file.toggle'),
      isPressed: this.#isOpen,
      onClick: () => this.#show(!this.#isOpen),
    });
  }

  render(model: Model): TemplateResult | typeof nothing {
    if (!this.#isOpen) return nothing;
    const { commands, modules } = this.#context;
    const t = this.#t;
    const kit = modules.get(kitModule(model.id))?.kit;
    const formats = kit ? formatsOf(kit) : [];
    if (kit && !formats.includes(this.#format)) this.#format = 'json';
    const chooseFormat = (format: string): void => {
      this.#format = format as DumpFormat;
      this.#showLoss(undefined);
    };
    const chooseFile = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      this.#open(input.files?.[0]);
      input.value = '';
    };
    return html`<div part="file" @keydown=${(event: KeyboardEvent) => this.#key(event)}>
      <textarea
        part="text"
        aria-label=${t('file.text')}
        placeholder=${t('file.placeholder')}
        spellcheck="false"
        autocapitalize="off"
        .value=${this.#typed}
      ></textarea>
      ${this.#notices().map((text) => html`<div part="status" role="alert">${text}</div>`)}
      ${this.#offers()}
      <div class="row">
        ${button({ part: 'load', label: t('file.load'), onClick: () => this.#loadTyped() })}
        ${button({ part: 'open', label: t('file.open'), onClick: () => this.#find('input[type=file]').click() })}
        ${menu(
          'format',
          t('file.format'),
          formats.map((format) => [format, format]),
          this.#format,
          chooseFormat,
        )}
        ${button({ part: 'save', label: t('file.save'), isSingleClick: true, onClick: () => commands.attempt(this.#save()) })}
        ${button({ part: 'copy', label: t('file.copy'), onClick: () => commands.attempt(this.#copy()) })}
      </div>
      ${this.#animations.render()}
      <input type="file" hidden @change=${chooseFile} />
    </div>`;
  }

  get #built(): BuiltTimeline | undefined {
    return this.#context.commands.store.state.current?.built;
  }

  /** The last load's outcome, while its timeline, or the error that refused it, still shows. */
  get #shownOutcome(): LoadOutcome | undefined {
    const outcome = this.#outcome;
    const isShown = outcome?.notices.length || this.#context.commands.store.state.actionError;
    return isShown && outcome?.built === this.#built ? outcome : undefined;
  }

  #notices(): string[] {
    const { commands, language } = this.#context;
    const { actionError } = commands.store.state;
    // The banner has a refusal's own words only in English.
    const refusal = actionError instanceof Refusal && language.find(actionError.messageId);
    const notices = this.#loss ? [this.#loss] : (this.#shownOutcome?.notices ?? []);
    return refusal ? [refusal] : notices.map(({ id, values }) => this.#t(id, values));
  }

  #offers(): TemplateResult | typeof nothing {
    const { text = '', notices = [], otherDialect: notation, canForce } = this.#shownOutcome ?? {};
    const offer = (part: string, id: keyof typeof messages, onClick: () => void): TemplateResult =>
      button({ part, label: this.#t(id), isSingleClick: true, onClick });
    const reload = (options: Partial<LoadOptions>) => (): void => {
      // The pressed button is about to go, and would take the focus with it.
      this.#find('[part~=load]').focus();
      this.#load(Promise.resolve(text), options);
    };
    const offers = [
      notation && offer('other-reading', `file.read-as.${notation}`, reload({ notation })),
      notices.length > 0 && offer('keep-reading', 'file.keep', () => this.#finishLoad()),
      canForce && offer('load-anyway', 'file.load-anyway', reload({ isForced: true })),
    ].filter(Boolean);
    return offers.length > 0 ? html`<div class="row">${offers}</div>` : nothing;
  }

  #find(selector: string): HTMLInputElement {
    return this.#context.host.renderRoot.querySelector(selector) as HTMLInputElement;
  }

  #showLoss(loss: Notice | undefined): void {
    this.#loss = loss;
    this.#context.host.requestUpdate();
  }

  #show(isOpen: boolean): void {
    const { host, commands } = this.#context;
    const hadFocus = host.shadowRoot?.activeElement != null;
    if (this.#isOpen) this.#typed = this.#find('textarea').value;
    this.#isOpen = isOpen;
    this.#outcome = undefined;
    commands.dismissError();
    this.#showLoss(undefined);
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

  /** The panel stays open on a failure or a warning, so that what was typed can be mended. */
  #load(text: Promise<string>, options?: Partial<LoadOptions>): void {
    const { commands } = this.#context;
    const checked = text.then((content) => {
      if (content.trim() === '') throw new Refusal('invalid-state', 'file.refusal.empty');
      return content;
    });
    this.#outcome = undefined;
    const loaded = commands.load(checked, { ...options, by: 'person' }).then(
      async () => {
        const outcome = outcomeOfLoad(await text, this.#built);
        if (outcome) {
          this.#showOutcome(outcome);
          return;
        }
        this.#finishLoad();
        this.#checkSolvable();
      },
      async (error: unknown) => {
        if (!isAbort(error)) this.#showOutcome(outcomeOfRefusal(await text, error, this.#built));
        throw error;
      },
    );
    commands.attempt(loaded);
  }

  /** A dropped file opens the panel, if there is something to choose there. */
  #showOutcome(outcome: LoadOutcome): void {
    this.#isOpen ||= outcome.notices.length > 0 || outcome.otherDialect !== undefined;
    this.#outcome = outcome;
    this.#showLoss(undefined);
  }

  #finishLoad(): void {
    this.#show(false);
    this.#typed = '';
  }

  /** A state that cannot be solved is shown so that it can be mended, and with the reason. */
  #checkSolvable(): void {
    try {
      this.#built?.timeline.position.validate();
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
    const values = { format: this.#format };
    this.#showLoss(loss && { id: loss, values });
    if (loss) {
      const message = formatMessage(messages[loss], values);
      emitterFor(host)('cube-warning', { code: 'format', message });
    }
    return text;
  }

  async #save(): Promise<void> {
    const text = await this.#dump();
    this.#download(new Blob([text]), text.startsWith('{') ? 'json' : 'txt');
  }

  #download(file: Blob, extension: string): void {
    const { id = 'puzzle', size = '' } = this.#built?.timeline.model ?? {};
    const href = URL.createObjectURL(file);
    const download = `${id}${size}.${extension}`;
    Object.assign(document.createElement('a'), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href));
  }

  async #copy(): Promise<void> {
    const text = await this.#dump();
    const box = this.#find('textarea');
    box.value = text;
    box.select();
    try {
      await navigator.clipboard.writeText(text);
      this.#context.announcer.announce(this.#t('file.copied'));
    } catch (cause) {
      throw new Refusal('unsupported', 'file.refusal.clipboard', { cause });
    }
  }
}
