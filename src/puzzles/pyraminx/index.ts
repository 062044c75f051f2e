import { cutKit } from '../shared/cut/kit.js';
import { CutModel } from '../shared/cut/model.js';
import { CENTRES, checkSolvable, mechanism } from './pieces.js';

export const pyraminx = new CutModel(mechanism, checkSolvable);

export const kit = cutKit(pyraminx, CENTRES[0]);
