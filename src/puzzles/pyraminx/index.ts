import type { PuzzleKit } from '../../core/puzzle.js';
import { CutModel } from '../shared/cut/model.js';
import { checkLaws, mechanism } from './pieces.js';

export const pyraminx = new CutModel(mechanism, checkLaws);

export const kit: PuzzleKit = { model: () => pyraminx, read: pyraminx.read };
