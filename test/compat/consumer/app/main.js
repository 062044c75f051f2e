import 'n-cube';
import { Cube } from 'n-cube/core';
import { scramble } from 'n-cube/scramble';
import { solve } from 'n-cube/solve';
import { toSVG } from 'n-cube/svg';

globalThis.library = { Cube, scramble, solve, toSVG };
