import { kitOf } from '../shared/cut/kit.js';
import { CutModel } from '../shared/cut/model.js';
import { checkLaws, FRONT, mechanism } from './pieces.js';

export const skewb = new CutModel(mechanism, checkLaws);

export const kit = kitOf(skewb, FRONT);
