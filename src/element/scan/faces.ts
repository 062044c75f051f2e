import { looksLike } from '../../scan/steadiness.js';
import type { ScannedFace } from '../../scan/types.js';
import { FACE_TOUR } from '../paint/face-tour.js';

/** The faces taken so far, in the order in which they are asked for. */
export class TakenFaces {
  readonly slots: (ScannedFace | undefined)[] = FACE_TOUR.map(() => undefined);
  #chosen: number | undefined;

  /** The slot that the next face goes in, or −1 if there is none. */
  get target(): number {
    return this.#chosen ?? this.slots.indexOf(undefined);
  }

  get missing(): number {
    return this.slots.filter((face) => !face).length;
  }

  /** The size that the next face must have. */
  get size(): number | undefined {
    return this.#others.at(0)?.size;
  }

  /** All six in the order U R F D L B, or `undefined` while one is missing. */
  get net(): ScannedFace[] | undefined {
    const faces = this.slots.map(
      (_, face) => this.slots[FACE_TOUR.findIndex((stop) => stop.face === face)],
    );
    return faces.every((face) => face !== undefined) ? faces : undefined;
  }

  /** Aims at a slot. A face that is there stays until another replaces it. */
  choose(slot: number): void {
    this.#chosen = slot === this.#chosen ? undefined : slot;
  }

  isNew(face: ScannedFace): boolean {
    return !this.#others.some((other) => looksLike(face, other));
  }

  take(face: ScannedFace): void {
    if (this.target < 0 || face.size !== (this.size ?? face.size)) return;
    this.slots[this.target] = face;
    this.#chosen = undefined;
  }

  clear(): void {
    this.slots.fill(undefined);
    this.#chosen = undefined;
  }

  get #others(): ScannedFace[] {
    return this.slots.flatMap((face, slot) => (face && slot !== this.target ? [face] : []));
  }
}
