import type { Program } from '../../workers/protocol.js';
import { SEAT_TASKS } from './seat.js';

export default SEAT_TASKS satisfies Program;
