import { html, nothing, type TemplateResult } from 'lit';
import { MAX_SIZE } from '../../core/limits.js';
import type { Model } from '../../core/puzzle.js';
import { PUZZLES, readPuzzleId } from '../../registry/puzzles.js';
import { strategyNamesFor } from '../../registry/strategies.js';
import { choosePuzzle } from '../state/switching.js';
import type { Bar } from './bar.js';
import { menu } from './widgets.js';

export function puzzleMenu({ commands, language, t }: Bar, { id, size }: Model): TemplateResult {
  const options = Object.entries(PUZZLES).map(
    ([value, { label }]) =>
      [value, language.find(value === 'cube' ? 'menu.cube' : `puzzle.${value}`) ?? label] as const,
  );
  const choose = (puzzle: string, chosenSize: unknown): void =>
    commands.attempt(
      commands.replace('person', choosePuzzle({ puzzle: readPuzzleId(puzzle), size: chosenSize })),
    );
  const { inputs, current } = commands.store.state;
  const chooseSize = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.reportValidity()) choose(id, input.valueAsNumber);
  };
  // A size that was refused must not stay in the box as if it were in effect.
  const showSize = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (!input.validity.valid) input.value = String(size);
  };
  const sizeInput = html`<input
    part="size"
    type="number"
    aria-label=${t('controls.size')}
    title=${t('controls.size')}
    min="2"
    max=${MAX_SIZE}
    required
    .value=${String(size)}
    @change=${chooseSize}
    @blur=${showSize}
  />`;
  const lastGoodSize = (current?.built.inputs ?? inputs).size.value;
  return html`${menu('puzzle', t('controls.puzzle'), options, id, (puzzle) => choose(puzzle, lastGoodSize))}${size ? sizeInput : nothing}`;
}

const labelOf = (name: string): string =>
  name === 'cfop' ? 'CFOP' : name[0].toUpperCase() + name.slice(1);

export function strategyMenu({ commands, language, t }: Bar, model: Model): TemplateResult {
  const chosen = commands.store.settings.solveStrategy;
  // One that the page set shows even if it does not fit, so that a person can change it.
  const names = [...new Set([...strategyNamesFor(model), chosen])];
  const options = names.map(
    (name) => [name, language.find(`strategy.${name}`) ?? labelOf(name)] as const,
  );
  return menu('strategy', t('controls.strategy'), options, chosen, (name) =>
    commands.set('solveStrategy', name, 'control'),
  );
}
