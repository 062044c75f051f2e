import type { PuzzleKit } from '../../core/puzzle.js';
import { readSquare1, square1Model } from './square1.js';

export const kit: PuzzleKit = { model: () => square1Model, read: readSquare1 };
