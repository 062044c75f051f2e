import type { PuzzleKit } from '../../core/puzzle.js';
import { CutModel } from '../shared/cut/model.js';
import { checkLaws, mechanism } from './pieces.js';

export const megaminx = new CutModel(mechanism, checkLaws);

export const kit: PuzzleKit = { model: () => megaminx, read: megaminx.read };
