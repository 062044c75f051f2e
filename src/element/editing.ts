import type { Editor, Model, Position, PuzzleKit } from '../core/puzzle.js';
import { loadKit, readPuzzleId, type PuzzleId } from '../registry/puzzles.js';
import { emit } from './events.js';
import { Lazy } from './lazy.js';
import type { Session } from './session.js';

const kits = new Map<PuzzleId, Lazy<PuzzleKit>>();

export function kitChunk({ id }: Model): Lazy<PuzzleKit> {
  const puzzle = readPuzzleId(id);
  const chunk = kits.get(puzzle) ?? new Lazy('Painting', () => loadKit(puzzle));
  kits.set(puzzle, chunk);
  return chunk;
}

/** Makes a painted position the new start. */
export function commitPaint(session: Session, editor: Editor, position: Position): void {
  const state = editor.write(position);
  session.builder.ownState = { text: state, position };
  session.rebuild({ state, faceOrder: 'URFDLB', scramble: null, alg: null }, 'paint');
  emit(session.host, 'cube-input', { state });
}
