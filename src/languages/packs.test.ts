import { describe, expect, it } from 'vitest';
import { loadKit, PUZZLES } from '../registry/puzzles.js';
import { STRATEGIES } from '../registry/strategies.js';
import { PACKS } from './index.js';

const files = Object.values(import.meta.glob('../**/*messages.ts', { eager: true }));
const entries = files.flatMap(({ messages }) => Object.entries(messages));
const english = Object.fromEntries(entries);

const formsOf = (message) => (typeof message === 'string' ? [message] : Object.values(message));
const placeholdersOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

it('gives each id one meaning', () => {
  expect(Object.keys(english)).toEqual(entries.map(([id]) => id));
});

it('names every puzzle, colour and strategy', async () => {
  const ids = STRATEGIES.flatMap(({ name }) => (name ? `strategy.${name}` : []));
  for (const id of Object.keys(PUZZLES)) {
    const { palette } = (await loadKit(id)).model().shape;
    // A Clock's colours are never spoken of.
    const colors = id === 'clock' ? [] : palette.map(({ name }) => `color.${name}`);
    ids.push(`puzzle.${id}`, ...colors);
  }
  expect(ids.filter((id) => !(id in english))).toEqual([]);
});

describe.each([...PACKS])('the %s pack', (tag, module) => {
  it('has every id, and no other', async () => {
    const { messages } = await module.load();
    expect(Object.keys(messages).sort()).toEqual(Object.keys(english).sort());
  });

  it('has the same placeholders, and only plural forms that the language has', async () => {
    const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
    for (const [id, message] of Object.entries((await module.load()).messages)) {
      const wanted = placeholdersOf(formsOf(english[id]).join());
      for (const form of formsOf(message)) expect(placeholdersOf(form), id).toEqual(wanted);
      if (typeof message === 'string') continue;
      expect(pluralCategories, id).toEqual(expect.arrayContaining(Object.keys(message)));
    }
  });
});
