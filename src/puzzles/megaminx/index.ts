import { kitOf } from '../shared/cut/kit.js';
import { CutModel } from '../shared/cut/model.js';
import { CENTRES, checkLaws, mechanism } from './pieces.js';

export const megaminx = new CutModel(mechanism, checkLaws);

export const kit = kitOf(megaminx, CENTRES.flat());
