import type { Program } from '../../workers/protocol.js';
import { WORKER_TASKS } from './worker-tasks.js';

export default WORKER_TASKS satisfies Program;
