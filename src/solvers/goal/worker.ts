import type { GoalTasks } from '../../workers/tasks.js';
import { solveToGoal } from './index.js';

export default { reach: solveToGoal } satisfies Partial<GoalTasks>;
