import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../controls/widgets.js';
import type { Translate } from '../language.js';
import type { TakenFaces } from './faces.js';
import type { messages } from './messages.js';
import { overlay, thumbnail, type Arrow } from './overlay.js';
import type { Viewfinder } from './viewfinder.js';

type T = Translate<typeof messages>;

export interface DialogOptions {
  readonly faces: TakenFaces;
  readonly viewfinder: Viewfinder | undefined;
  readonly guideSize: number;
  readonly isBusy: boolean;
  readonly problems: readonly string[];
  readonly close: () => void;
  readonly startCamera: () => void;
  readonly shoot: () => void;
  readonly pickPhotos: () => void;
  readonly addPhotos: (files: File[]) => void;
  readonly finish: () => void;
  readonly choose: (slot: number) => void;
  readonly restart: () => void;
}

/** How to reach each stop of `FACE_TOUR`. The words name the camera, which may face the person. */
const CUES: readonly { text: keyof typeof messages; arrow?: Arrow }[] = [
  { text: 'scan.first' },
  { text: 'scan.tip', arrow: 'up' },
  { text: 'scan.turn', arrow: 'left' },
  { text: 'scan.turn-again', arrow: 'left' },
  { text: 'scan.turn-again', arrow: 'left' },
  { text: 'scan.last', arrow: 'left-then-up' },
];

function cueOf({ slots, target }: TakenFaces): (typeof CUES)[number] {
  if (target < 0) return { text: 'scan.complete' };
  if (slots[target]) return { text: 'scan.retake' };
  return CUES[slots[target - 1] ? target : 0];
}

function instruction(t: T, { faces, viewfinder, isBusy }: DialogOptions): string {
  if (isBusy && !viewfinder) return t('scan.reading');
  if (faces.target < 0) return t('scan.complete');
  if (!viewfinder) return t('scan.need-photos', { count: faces.missing || 1 });
  if (!viewfinder.sighting) return t('scan.starting');
  return `${t('scan.progress', { number: faces.target + 1 })} ${t(cueOf(faces).text)}`;
}

function preview(t: T, { faces, viewfinder, guideSize }: DialogOptions): TemplateResult {
  const sighting = viewfinder?.sighting;
  return html`<div part="scan-preview" ?hidden=${!viewfinder}>
    <div class=${viewfinder?.isMirrored ? 'picture mirrored' : 'picture'} aria-hidden="true">
      <video playsinline></video>
      ${sighting && overlay(sighting, guideSize, cueOf(faces).arrow)}
    </div>
    ${sighting?.hint && html`<span class="hint">${t(sighting.hint)}</span>`}
  </div>`;
}

function faceButtons(t: T, { faces, choose }: DialogOptions): TemplateResult[] {
  return faces.slots.map((face, slot) => {
    const label = t(face ? 'scan.face-taken' : 'scan.face-empty', { number: slot + 1 });
    return html`<button
      type="button"
      part="button scan-face"
      title=${label}
      aria-label=${label}
      aria-pressed=${slot === faces.target}
      @click=${() => choose(slot)}
    >
      ${face ? thumbnail(face) : slot + 1}
    </button>`;
  });
}

function mainButton(t: T, options: DialogOptions): TemplateResult {
  const { faces, viewfinder, isBusy } = options;
  const press = (
    part: string,
    id: keyof typeof messages,
    onClick: () => void,
    isDisabled = isBusy,
  ): TemplateResult => button({ part, label: t(id), isDisabled, isSingleClick: true, onClick });
  if (faces.target < 0) return press('scan-done', 'scan.done', options.finish);
  if (!viewfinder) return press('scan-camera', 'scan.camera', options.startCamera);
  return press('shutter', 'scan.shutter', options.shoot, !viewfinder.sighting);
}

export function scanDialog(t: T, options: DialogOptions): TemplateResult {
  const { faces, isBusy, problems } = options;
  const onFiles = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const files = Array.from(input.files ?? []);
    input.value = '';
    if (files.length > 0) options.addPhotos(files);
  };
  const onClose = ({ target }: Event): void => {
    // The event comes late, and the dialog may have been opened again since.
    if (!(target as HTMLDialogElement).open) options.close();
  };
  return html`<dialog
    part="scanner"
    aria-label=${t('scan.title')}
    @close=${onClose}
    @keydown=${(event: Event) => event.stopPropagation()}
  >
    <header>
      <strong>${t('scan.title')}</strong>
      ${button({ part: 'scan-close', label: t('scan.close'), isSingleClick: true, onClick: options.close })}
    </header>
    ${preview(t, options)}
    ${problems.length > 0 ? html`<div part="scan-problem" role="alert">${problems.map((text) => html`<p>${text}</p>`)}</div>` : nothing}
    <p part="scan-status" role="status">${instruction(t, options)}</p>
    <div class="faces">${faceButtons(t, options)}</div>
    <div class="actions">
      ${mainButton(t, options)}
      ${button({ part: 'scan-photos', label: t('scan.photos'), isDisabled: isBusy, isSingleClick: true, onClick: options.pickPhotos })}
      ${button({ part: 'scan-restart', label: t('scan.restart'), isDisabled: isBusy || faces.missing === faces.slots.length, onClick: options.restart })}
    </div>
    <input type="file" accept="image/*" multiple hidden @change=${onFiles} />
  </dialog>`;
}
