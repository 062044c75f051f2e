import { html, type LitElement, type TemplateResult } from 'lit';
import type { ControllerContext } from '../context.js';
import { button } from '../controls/widgets.js';
import type { Translate } from '../language.js';
import type { AnimationOptions } from './index.js';
import { messages } from './messages.js';

type Host = LitElement & { toAnimation(options: AnimationOptions): Promise<Blob> };

const FORMATS = {
  gif: { type: 'image/gif', extension: 'gif', width: 320 },
  video: { type: 'video/mp4', extension: 'mp4', width: 720 },
} as const;
type Format = keyof typeof FORMATS;

/** The file panel's buttons that save the timeline as an animation. The one at work cancels it. */
export class AnimationButtons {
  readonly #context: ControllerContext;
  readonly #t: Translate<typeof messages>;
  readonly #download: (file: Blob, extension: string) => void;
  #running:
    { readonly format: Format; readonly controller: AbortController; fraction: number } | undefined;

  constructor(context: ControllerContext, download: (file: Blob, extension: string) => void) {
    this.#context = context;
    this.#t = context.language.translator(messages);
    this.#download = download;
  }

  render(): TemplateResult {
    const running = this.#running;
    const formats: Format[] = 'VideoEncoder' in globalThis ? ['gif', 'video'] : ['gif'];
    const progress =
      running &&
      html`<progress
        aria-label=${this.#t('animation.progress')}
        value=${running.fraction}
      ></progress>`;
    return html`<div class="row">
      ${formats.map((format) => this.#button(format))} ${progress}
    </div>`;
  }

  #button(format: Format): TemplateResult {
    const { commands } = this.#context;
    const running = this.#running;
    const isRunning = running?.format === format;
    const hasMoves = Boolean(commands.store.state.current?.built.timeline.length);
    return button({
      part: `save-${format}`,
      label: this.#t(isRunning ? 'animation.cancel' : `animation.${format}`),
      isDisabled: running ? !isRunning : !hasMoves,
      isSingleClick: true,
      onClick: () => (running ? running.controller.abort() : commands.attempt(this.#save(format))),
    });
  }

  async #save(format: Format): Promise<void> {
    const host = this.#context.host as Host;
    const { type, extension, width } = FORMATS[format];
    const running = (this.#running = { format, controller: new AbortController(), fraction: 0 });
    const onProgress: AnimationOptions['onProgress'] = ({ fraction }) => {
      running.fraction = fraction;
      host.requestUpdate();
    };
    host.requestUpdate();
    try {
      const { signal } = running.controller;
      this.#download(await host.toAnimation({ type, width, signal, onProgress }), extension);
    } finally {
      this.#running = undefined;
      host.requestUpdate();
    }
  }
}
