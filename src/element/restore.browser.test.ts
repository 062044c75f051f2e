import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { Cube, mount, next, part, picture, record } from '../../test/support/browser/element.js';
import { centreOf, choose, click, drag, pointIn, use } from '../../test/support/browser/input.js';

const SCRAMBLE = "R F2 L B2 D U2 R B' R' F D B";
const STATE = String(Cube.solved(3).apply(SCRAMBLE));
const CONTROLS = 'controls="playback moves scramble solve puzzle paint file"';
const workOf = ({ position, moves, cursor }) => [String(position), moves, cursor];

async function midSolution(attributes = 'view="net"') {
  const element = await mount(
    `${attributes} ${CONTROLS} state="${STATE}" solve-strategy="beginner" paint-color="?" style="width: 400px; height: 560px"`,
  );
  await element.solve({ play: false });
  await element.seek(40);
  await element.ready;
  return element;
}

async function type(element, text) {
  if (!part(element, 'text')) await use(element, 'file-toggle');
  part(element, 'text').value = text;
  await use(element, 'load');
}

describe('the Restore button', () => {
  const ACCIDENTS = {
    'a key': (element) => (element.focus(), sendKeys({ press: 'ArrowUp' })),
    Scramble: (element) => Promise.all([next(element, 'cube-scramble'), use(element, 'scramble')]),
    'another size': (element) => choose(part(element, 'size'), 5),
    'another puzzle': (element) => choose(part(element, 'puzzle'), 'skewb'),
    'a load': (element) => type(element, 'R U'),
    Clear: async (element) => (await use(element, 'paint'), use(element, 'clear')),
    painting: async (element) => (await use(element, 'paint'), click(pointIn(element, 0.45, 0.5))),
  };
  for (const [name, accident] of Object.entries(ACCIDENTS)) {
    it(`brings back a solution, with its captions and highlights, after ${name}`, async () => {
      const element = await midSolution();
      const caption = () => element.shadowRoot.querySelector('.caption')?.textContent;
      const before = [...workOf(element), caption(), picture(element)];
      expect([element.canRestore, part(element, 'restore')]).to.eql([false, null]);
      await accident(element);
      await element.ready;
      expect(element.moves).not.to.equal(before[1]);
      expect(part(element, 'restore').textContent).to.match(/Restore\ssolution/);
      await use(element, 'restore');
      expect([...workOf(element), caption(), picture(element)]).to.eql(before);
      expect([element.canRestore, part(element, 'restore')]).to.eql([false, null]);
    });
  }

  it('shows after a drag with no controls, and is reached by keyboard', async () => {
    const element = await mount('alg="R U F" interaction="turn" camera="0 0" style="width: 160px"');
    await drag(pointIn(element, 0.3, 0.3), pointIn(element, 0.7, 0.3));
    await element.ready;
    expect(element.moves).to.equal("U'");
    for (const press of ['Tab', 'Enter']) await sendKeys({ press });
    expect([element.moves, element.shadowRoot.activeElement]).to.eql([
      'R U F',
      part(element, 'stage'),
    ]);
  });

  it('does not show for what a script discards, though restore() brings that back', async () => {
    const element = await mount('view="net" alg="R U F" controls');
    await element.move('D');
    await element.ready;
    expect([element.canRestore, part(element, 'restore')]).to.eql([true, null]);
    await element.restore();
    expect(element.moves).to.equal('R U F');
  });
});

describe('a solution stays', () => {
  it('when arrows, Space and Enter are pressed on its controls', async () => {
    const element = await midSolution();
    const { moves } = element;
    element.keymap = { Space: 'R', Enter: 'U' };
    part(element, 'moves').focus();
    for (const press of ['ArrowDown', 'ArrowUp', 'ArrowRight']) await sendKeys({ press });
    part(element, 'forward').focus();
    for (const press of ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowUp', 'Space', 'Enter']) {
      await sendKeys({ press });
    }
    expect([element.moves, element.cursor]).to.eql([moves, 43]);
  });

  it('when the picture is touched after painting, until a colour is picked', async () => {
    const element = await midSolution('view="net" interaction="paint"');
    const before = workOf(element);
    await click(pointIn(element, 0.45, 0.5));
    expect(workOf(element)).to.eql(before);
    await click(centreOf([...element.shadowRoot.querySelectorAll('[part~=swatch]')].at(-1)));
    await click(pointIn(element, 0.45, 0.5));
    expect([element.moves, element.state.includes('?')]).to.eql(['', true]);
  });

  it('when a mistyped state is loaded, which keeps its text and can still be forced', async () => {
    const element = await midSolution();
    const before = workOf(element);
    const mistyped = STATE.replace('U', 'F');
    await type(element, mistyped);
    await element.ready;
    expect([workOf(element), element.error.reason]).to.eql([before, 'counts']);
    expect(part(element, 'text').value).to.equal(mistyped);
    await use(element, 'load-anyway');
    expect([String(element.position), element.error.reason]).to.eql([mistyped, 'counts']);
  });

  it('in a saved file, with its stage names, caption and highlights', async () => {
    const element = await midSolution();
    const copy = await mount(`view="net" ${CONTROLS}`);
    await copy.load(await element.dump());
    await copy.ready;
    const shown = (one) => [
      part(one, 'moves').textContent,
      part(one, 'status').textContent,
      picture(one),
    ];
    expect(shown(copy)).to.eql(shown(element));
  });
});

describe('the file panel', () => {
  it('warns when a format would lose a painting', async () => {
    const element = await mount(`view="net" controls="file" state="${STATE}"`);
    const warnings = record(element, 'cube-warning');
    await use(element, 'file-toggle');
    choose(part(element, 'format'), 'moves');
    await Promise.all([next(element, 'cube-warning'), use(element, 'copy')]);
    await element.ready;
    expect(part(element, 'file').textContent).to.contain(warnings[0].message);
  });

  it('keeps typed text while it is closed, and ignores the Enter that ends a composition', async () => {
    const element = await mount('view="net" controls="file"');
    await use(element, 'file-toggle');
    await sendKeys({ type: 'R U' });
    const enter = new KeyboardEvent('keydown', { key: 'Enter', isComposing: true, bubbles: true });
    part(element, 'text').dispatchEvent(enter);
    await element.ready;
    await sendKeys({ press: 'Escape' });
    await use(element, 'file-toggle');
    expect([element.moves, part(element, 'text').value]).to.eql(['', 'R U']);
  });
});
