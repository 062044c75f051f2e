import { kitOf } from '../shared/cut/kit.js';
import { CutModel } from '../shared/cut/model.js';
import { CENTRES, checkLaws, mechanism } from './pieces.js';

export const pyraminx = new CutModel(mechanism, checkLaws);

export const kit = kitOf(pyraminx, CENTRES[0]);
