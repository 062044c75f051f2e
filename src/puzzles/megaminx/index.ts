import { cutKit } from '../shared/cut/kit.js';
import { CutModel } from '../shared/cut/model.js';
import { CENTRES, checkSolvable, mechanism } from './pieces.js';

/** The centres say which colour belongs where. */
const ANCHORS = [mechanism.design.faces.map(({ face }) => face).join(' ')];

export const megaminx = new CutModel(mechanism, checkSolvable, ANCHORS);

export const kit = cutKit(megaminx, CENTRES.flat());
