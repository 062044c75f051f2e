import { cutKit } from '../shared/cut/kit.js';
import { CutModel } from '../shared/cut/model.js';
import { CENTRES, checkSolvable, mechanism } from './pieces.js';

/** Tips and centres only twist in place, so they say which colour belongs where. */
const ANCHORS = ['FLR:placed FLD:placed FRD:placed LRD:placed'];

export const pyraminx = new CutModel(mechanism, checkSolvable, ANCHORS);

export const kit = cutKit(pyraminx, CENTRES[0]);
