import { cutKit } from '../shared/cut/kit.js';
import { CutModel } from '../shared/cut/model.js';
import { CENTRES, checkSolvable, mechanism } from './pieces.js';

export const megaminx = new CutModel(mechanism, checkSolvable);

export const kit = cutKit(megaminx, CENTRES.flat());
