/** Where a worker's script starts if its program needs no tables: their loader is 7 kB of gzip. */

import * as programs from 'embed:programs';
import { serve } from './serve.js';

serve(programs, (context) => context);
