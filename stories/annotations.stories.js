import { gallery } from './support/render.js';

/** Arrows and labels are attributes, and work in every view. */
export default { title: 'Annotations', tags: ['autodocs'] };

/** Step through it. A half turn has two heads. */
export const ComingMove = {
  args: { alg: "R B' M D2 y", arrows: 'next', labels: 'faces', controls: 'playback moves' },
};

export const Labels = {
  args: { scramble: 'R U' },
  parameters: gallery('labels', ['faces', 'colors', 'speffz', 'UF:A UFR:★']),
};

/** VisualCube's syntax, and pieces by name. */
export const BetweenStickers = {
  args: { mask: '*:x U*:- R*:d DF:#f0f', arrows: 'U0U2,U2U8,U8U0,R6R2R0-s8-i5-yellow' },
};
