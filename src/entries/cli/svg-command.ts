import { invalidOption } from '../../core/options.js';
import { toSVG, type SVGOptions } from '../../render/svg/to-svg.js';
import { pickFlags } from './flags.js';
import { answerLines, POSITION_FLAGS, positionReader } from './positions.js';
import { defineSubcommand } from './subcommand.js';

const PICTURE_FLAGS = {
  view: { value: 'NAME', help: '3d, net or last-layer' },
  width: { value: 'PIXELS', help: '300 if left out' },
  mask: { value: 'MASK', help: 'A stage such as oll, or a list of pieces' },
  arrows: { value: 'LIST', help: 'Such as U0U2,U2U8-s8-yellow' },
  labels: { value: 'LIST', help: 'faces, colors, speffz, or such as "UF:A UFR:B"' },
  orientation: { value: 'COLOURS', help: 'What is up and in front, such as "yellow red"' },
  camera: { value: 'ANGLES', help: 'Longitude, latitude and zoom, such as "30 25 1"' },
  colors: { value: 'LIST', help: 'CSS colours by face, such as "u=black,body=#eee"' },
};

/** A colour may hold commas of its own, so only one before a name ends it. */
function readColors(list: string): Record<string, string> {
  const pairs = list.split(/[\s,;]+(?=\w+[=:])/).map((pair) => {
    const match = /^\s*(\w+)[=:](.+)$/.exec(pair);
    if (!match) throw invalidOption('colors', list, 'a list such as u=black,body=#eee');
    return [match[1], match[2].trim()] as const;
  });
  return Object.fromEntries(pairs);
}

export const svgCommand = defineSubcommand({
  summary: 'Draw the state or scramble on each line',
  usage: 'svg [OPTION]... [FILE]...',
  description: `Reads a state or a scramble from each line of the files, or of standard input,
and prints one SVG picture a line in the same order. Bad lines are as for solve.

  n-cube svg --view net --text "R U R' U'" > net.svg`,
  flags: { ...POSITION_FLAGS, ...PICTURE_FLAGS },
  async run(values, operands, streams) {
    const read = await positionReader(values);
    const options: SVGOptions = {
      ...pickFlags(values, PICTURE_FLAGS),
      colors: values.colors === undefined ? undefined : readColors(values.colors),
    };
    return answerLines(values.text, operands, streams, (text, { warn }) =>
      Promise.resolve(toSVG(read(text, warn), options)),
    );
  },
});
