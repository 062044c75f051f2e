/** Where every worker's script starts. The build decides which programs it holds. */

import * as programs from 'embed:programs';
import { createJob } from '../tables/store.js';
import { serve } from './serve.js';

serve(programs, createJob);
