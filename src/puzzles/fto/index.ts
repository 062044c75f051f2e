import { cutKit } from '../shared/cut/kit.js';
import { CutModel } from '../shared/cut/model.js';
import { checkSolvable, FRONT, mechanism } from './pieces.js';

export const fto = new CutModel(mechanism, checkSolvable);

export const kit = cutKit(fto, FRONT);
