import type { ReactiveController, TemplateResult } from 'lit';
import { CubeError, isAbort } from '../../core/errors.js';
import { SCAN_SIZE } from '../../scan/input.js';
import type { ScannedFace } from '../../scan/types.js';
import { adoptStyles } from '../adopt-styles.js';
import type { ControllerContext } from '../context.js';
import { emitterFor, errorDetail } from '../events.js';
import { showPainted } from '../paint/commands.js';
import { CameraError } from './camera.js';
import { scanDialog } from './dialog.js';
import { TakenFaces } from './faces.js';
import { messages } from './messages.js';
import { noFaceError, poolFor, readPhotos } from './photos.js';
import { styles } from './styles.js';
import { Viewfinder } from './viewfinder.js';

/** The dialog that takes six faces, from the camera or from files, and hands the cube to the paint view. */
export class Scanner implements ReactiveController {
  readonly #context: ControllerContext;
  readonly #faces = new TakenFaces();
  #viewfinder: Viewfinder | undefined;
  /** Aborts when the dialog closes. `undefined` while it is closed. */
  #opening: AbortController | undefined;
  #isBusy = false;
  #problems: string[] = [];

  constructor(context: ControllerContext) {
    this.#context = context;
    adoptStyles(context.host, styles);
    context.host.addController(this);
  }

  /** The control itself may have gone from the bar. */
  hostUpdated(): void {
    if (!this.#dialog) this.#close();
  }

  hostDisconnected(): void {
    this.#close();
  }

  open(): void {
    const dialog = this.#dialog;
    if (this.#opening || !dialog?.isConnected) return;
    const { signal } = (this.#opening = new AbortController());
    const page = dialog.ownerDocument;
    const stopIfHidden = (): void => {
      if (page.hidden) this.#stopCamera();
    };
    page.addEventListener('visibilitychange', stopIfHidden, { signal });
    dialog.showModal();
    this.#startCamera();
  }

  render(): TemplateResult {
    const faces = this.#faces;
    return scanDialog(this.#context.language.translator(messages), {
      faces,
      viewfinder: this.#viewfinder,
      guideSize: this.#guideSize,
      isBusy: this.#isBusy,
      problems: this.#problems,
      close: () => this.#close(),
      startCamera: () => this.#startCamera(),
      shoot: () => this.#work(() => this.#shoot()),
      pickPhotos: () => this.#dialog?.querySelector('input')?.click(),
      addPhotos: (files) => this.#work(() => this.#addPhotos(files)),
      finish: () => this.#work(() => this.#finishIfComplete()),
      choose: (slot) => this.#change(() => faces.choose(slot)),
      restart: () => this.#change(() => faces.clear()),
    });
  }

  get #dialog(): HTMLDialogElement | null {
    return this.#context.host.renderRoot.querySelector('dialog[part~=scanner]');
  }

  /** Until a face is taken, the cube on show is the best guess at the one in the hand. */
  get #guideSize(): number {
    const shown = this.#context.commands.store.state.current?.built.timeline.model.size ?? 0;
    return this.#faces.size ?? (SCAN_SIZE.accepts(shown) ? shown : 3);
  }

  #change(action: () => void): void {
    action();
    this.#context.host.requestUpdate();
  }

  /** The faces stay, so that a scan that was closed by accident can go on. */
  #close(): void {
    if (!this.#opening) return;
    this.#opening.abort();
    this.#opening = undefined;
    this.#stopCamera();
    this.#dialog?.close();
  }

  #startCamera(): void {
    const video = this.#dialog?.querySelector('video');
    if (!video || this.#viewfinder) return;
    const viewfinder = (this.#viewfinder = new Viewfinder(this.#faces));
    this.#change(() => (this.#problems = []));
    const onFrame = (steady?: ScannedFace): void =>
      this.#change(() => steady && this.#work(() => this.#take(steady)));
    viewfinder.run(video, poolFor(this.#context.commands), onFrame).catch((error: unknown) => {
      if (viewfinder.isStopped) return;
      this.#stopCamera();
      this.#report(error);
    });
  }

  #stopCamera(): void {
    this.#viewfinder?.stop();
    this.#change(() => (this.#viewfinder = undefined));
  }

  /** Runs one action that changes the faces. Another that comes meanwhile is dropped. */
  #work(action: () => Promise<void>): void {
    if (this.#isBusy) return;
    this.#problems = [];
    this.#change(() => (this.#isBusy = true));
    void action()
      .catch((error: unknown) => this.#report(error))
      .finally(() => this.#change(() => (this.#isBusy = false)));
  }

  /** The element's own banner is behind the dialog, so problems show here. */
  #report(error: unknown, text?: string): void {
    if (isAbort(error)) return;
    const { host, commands, language } = this.#context;
    if (!(error instanceof CubeError)) {
      this.#close();
      commands.report(error);
      return;
    }
    const t = language.translator(messages);
    text ??= error instanceof CameraError ? t(error.fault) : language.errorText(error);
    this.#change(() => this.#problems.push(text));
    emitterFor(host)('cube-error', errorDetail(error));
  }

  async #shoot(): Promise<void> {
    const sighting = this.#viewfinder?.sighting;
    if (!sighting) return;
    const pool = await poolFor(this.#context.commands);
    const input = { pixels: sighting.pixels, size: this.#guideSize };
    const face = sighting.face ?? (await pool.run('readGuide', input, {}));
    if (face) await this.#take(face);
  }

  async #addPhotos(files: readonly File[]): Promise<void> {
    const t = this.#context.language.translator(messages);
    const faces = this.#faces;
    if (files.length > faces.slots.length) {
      this.#problems.push(t('scan.too-many'));
      return;
    }
    this.#stopCamera();
    // Six photos are a whole cube, whatever was taken before.
    const isWhole = files.length === faces.slots.length;
    const read = await readPhotos(
      await poolFor(this.#context.commands),
      files,
      isWhole ? undefined : faces.size,
    );
    if (isWhole && read.some((face) => face && !(face instanceof CubeError))) faces.clear();
    read.forEach((face, at) => {
      const values = { name: files[at].name };
      if (face instanceof CubeError) {
        this.#report(face, t(face.code === 'too-large' ? 'scan.huge' : 'scan.broken', values));
      } else if (face) faces.take(face);
      else this.#report(noFaceError(), t('scan.no-face', values));
    });
    if (this.#problems.length === 0) await this.#finishIfComplete();
  }

  #take(face: ScannedFace): Promise<void> {
    this.#faces.take(face);
    return this.#finishIfComplete();
  }

  async #finishIfComplete(): Promise<void> {
    const { commands } = this.#context;
    const { net } = this.#faces;
    const signal = this.#opening?.signal;
    if (!net || !signal) return;
    this.#stopCamera();
    const result = await (await poolFor(commands)).run('resolve', net, { signal });
    await showPainted(commands, result, 'person');
    this.#close();
    // With doubts, the next scan most likely retakes a face of this one.
    if (result.doubtful.length === 0) this.#faces.clear();
  }
}
