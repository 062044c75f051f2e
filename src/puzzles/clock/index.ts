import type { PuzzleKit } from '../../core/puzzle.js';
import { clockModel, readClock } from './clock.js';

export const kit: PuzzleKit = { model: () => clockModel, read: readClock };
