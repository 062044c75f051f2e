import { cutKit } from '../shared/cut/kit.js';
import { CutModel } from '../shared/cut/model.js';
import { checkSolvable, FRONT, mechanism } from './pieces.js';

/** A solved first layer says which colour belongs where; else the corner that stays still. */
const ANCHORS = ['D*', 'UFR'];

export const skewb = new CutModel(mechanism, checkSolvable, ANCHORS);

export const kit = cutKit(skewb, FRONT);
