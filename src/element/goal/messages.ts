import type { Messages } from '../../core/message-format.js';

export const messages = {
  'goal.menu': 'Goal',
  'goal.any-color': 'Any colour',
  'goal.show-length': 'Length',
  'goal.show-hint': 'Hint',
  'goal.show-answers': 'Answers',
  'goal.shortest': {
    one: 'The shortest way takes {count} move.',
    other: 'The shortest way takes {count} moves.',
  },
  'goal.found': {
    one: 'It can be done in {count} move.',
    other: 'It can be done in {count} moves.',
  },
  'goal.hint': 'Next: {moves}',
  'goal.length': { one: '{count} move', other: '{count} moves' },
  'goal.reached': 'The goal is reached.',
  'goal.name.solved': 'Whole puzzle',
  'goal.name.daisy': 'Daisy',
  'goal.name.cross': 'Cross',
  'goal.name.xcross': 'XCross',
  'goal.name.eo': 'Edge orientation',
  'goal.name.eo-line': 'EOLine',
  'goal.name.eo-cross': 'EOCross',
  'goal.name.2x2x2': '2×2×2 block',
  'goal.name.2x2x3': '2×2×3 block',
  'goal.name.first-block': 'First block',
  'goal.name.first-layer': 'First layer',
  'goal.name.f2l': 'First two layers',
  'goal.name.oll': 'OLL',
} satisfies Messages;
