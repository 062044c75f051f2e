import { html, nothing, type TemplateResult } from 'lit';
import { MAX_SIZE } from '../../core/limits.js';
import type { Model } from '../../core/puzzle.js';
import { PUZZLES, readPuzzleId } from '../../registry/puzzles.js';
import { readStrategyName } from '../../registry/strategies.js';
import type { CubeInputs } from '../inputs.js';
import type { Interior } from '../interior.js';
import { Lazy } from '../lazy.js';
import { wantsRandom } from '../recipe.js';
import type { Session } from '../session.js';
import { menu } from './widgets.js';

const strategiesChunk = new Lazy(
  'The list of strategies',
  () => import('../../registry/strategies.js'),
);

/** Moves, states, masks and strategies belong to the puzzle that they were written for. */
function switchTo(session: Session, inputs: Partial<CubeInputs>): void {
  const scramble = wantsRandom(session.host) ? 'random' : null;
  session.rebuild({
    state: null,
    alg: null,
    scramble,
    mask: null,
    solveStrategy: 'auto',
    ...inputs,
  });
}

export function puzzleMenu(session: Session, { id, size }: Model): TemplateResult {
  const options = Object.entries(PUZZLES).map(([value, { label }]) => [value, label] as const);
  const choosePuzzle = (value: string): void => {
    const view = session.settings.view === 'last-layer' ? '3d' : session.host.view;
    switchTo(session, { puzzle: readPuzzleId(value), view });
  };
  const chooseSize = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.reportValidity()) switchTo(session, { size: input.valueAsNumber });
  };
  const sizeInput = html`<input
    part="size"
    type="number"
    aria-label="Size"
    title="Size"
    min="2"
    max=${MAX_SIZE}
    required
    .value=${String(size)}
    @change=${chooseSize}
  />`;
  return html`${menu('puzzle', 'Puzzle', options, id, choosePuzzle)}${size ? sizeInput : nothing}`;
}

export function strategyMenu({ session, needs }: Interior, model: Model): TemplateResult {
  const names = needs.get(strategiesChunk)?.strategyNamesFor(model) ?? [];
  const options = names.map((name) => [name, name[0].toUpperCase() + name.slice(1)] as const);
  return menu('strategy', 'Strategy', options, session.settings.solveStrategy, (value) => {
    session.host.solveStrategy = readStrategyName(value);
  });
}
