import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { mount, part, record, until } from '../../../test/support/browser/element.js';
import { drag, pointIn, use } from '../../../test/support/browser/input.js';

const SIZE = 'style="width: 300px; height: 560px"';
const said = (element) =>
  ['guide-heading', 'guide-move', 'guide-text']
    .map((name) => part(element, name)?.textContent.trim())
    .join(' | ');

describe('the guide', () => {
  it('words each kind of layer', async () => {
    const element = await mount(
      `view="net" size="5" controls="guide" alg="Lw' 2U 2-3Bw2 x" ${SIZE}`,
    );
    const cards = [];
    for (let step = 0; step < 4; step++) {
      await use(element, 'guide-next');
      cards.push(said(element));
    }
    expect(cards).to.eql([
      "Move 1 of 4 | Lw' | The 2 left layers together A quarter turn, so that its front goes up.",
      'Move 2 of 4 | 2U | Only layer 2 from the top A quarter turn, so that its front goes left.',
      'Move 3 of 4 | 2-3Bw2 | Layers 2 to 3 from the back A half turn, either way.',
      'Move 4 of 4 | x | The whole cube A quarter turn, so that its front goes up.',
    ]);
  });

  it('names a Megaminx’s face by its centre', async () => {
    const element = await mount(`view="net" puzzle="megaminx" controls="guide" alg="U2'" ${SIZE}`);
    await use(element, 'guide-next');
    expect(said(element)).to.contain('The face with the white centre 2 clicks anticlockwise');
  });

  it('says how to undo a move, and then shows it again', async () => {
    const element = await mount(`view="net" controls="guide" alg="R U" ${SIZE}`);
    element.focus();
    const cards = [];
    for (const press of ['Space', 'ArrowRight', 'ArrowLeft', 'Space', 'ArrowLeft']) {
      await sendKeys({ press });
      cards.push(`${element.cursor} ${said(element).split(' | ', 2).join(' ')}`);
    }
    expect(cards).to.eql([
      '0 Move 1 of 2 R',
      '1 Move 2 of 2 U',
      "0 To take back move 1 R'",
      '0 Move 1 of 2 R',
      '0 2 moves to go. First, how to hold it ',
    ]);
  });

  it('lets a drag change only the view, which comes back, and replays without moving', async () => {
    const element = await mount(`controls="guide" interaction="turn" alg="R U" ${SIZE}`);
    const events = record(element, 'cube-change');
    await drag(pointIn(element, 0.45, 0.55), pointIn(element, 0.8, 0.55));
    expect(part(element, 'reset-view')).not.to.equal(null);
    await use(element, 'guide-next');
    expect(part(element, 'reset-view')).to.equal(null);
    await use(element, 'replay');
    expect([events, element.moves]).to.eql([[], 'R U']);
  });

  it('starts from a blank puzzle, which is not worth restoring', async () => {
    const element = await mount(`view="net" interaction="paint" controls="guide" ${SIZE}`);
    await element.ready;
    expect(element.state).to.contain('?');
    await element.randomize({ length: 3 });
    expect(element.canRestore).to.equal(false);
  });

  it('keeps its steps if the stickers were right after all', async () => {
    const element = await mount(`view="net" controls="guide" alg="R U" ${SIZE}`);
    for (const name of ['guide-next', 'guide-next', 'correct', 'resume']) await use(element, name);
    expect(said(element)).to.contain('Move 2 of 2');
  });

  it('plays the beginner’s algorithms with rotations, which solve() leaves out', async () => {
    const element = await mount('view="net" controls="guide" scramble="random" seed="1"');
    const { moves } = await element.solve({ strategy: 'beginner' });
    expect([moves.includes('y'), element.moves.includes('y'), element.paused]).to.eql([
      false,
      true,
      true,
    ]);
  });

  it('keeps the screen awake until the last move', async () => {
    let held = 0;
    const request = async () => (held++, { release: () => held-- });
    Object.defineProperty(navigator, 'wakeLock', { value: { request }, configurable: true });
    const element = await mount(`view="net" controls="guide" alg="R" ${SIZE}`);
    expect(held).to.equal(1);
    await element.seek(1);
    await until(() => held === 0);
    delete navigator.wakeLock;
  });
});
