import { SEAT_TASKS } from '../../solvers/optimal/seat.js';
import type { Program } from '../../worker/serve.js';

export default SEAT_TASKS satisfies Program;
