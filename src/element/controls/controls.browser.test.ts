import { emulateMedia, sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import 'axe-core/axe.min.js';
import {
  frames,
  insert,
  mount,
  next,
  part,
  picture,
  record,
} from '../../../test/support/browser/element.js';
import { centreOf, choose, click, doubleClick, use } from '../../../test/support/browser/input.js';

const EVERY_CONTROL =
  'controls="playback scramble solve moves puzzle strategy file paint fullscreen"';

describe('controls', () => {
  it('shows none, the usual ones, or those named', async () => {
    const shown = async (attribute) => {
      const element = await mount(`view="net" ${attribute}`);
      return ['play', 'scramble', 'solve', 'moves'].filter((name) => part(element, name));
    };
    expect(await shown('')).to.eql([]);
    expect(await shown('controls')).to.eql(['play', 'scramble', 'solve']);
    expect(await shown('controls="true"')).to.eql(['play', 'scramble', 'solve']);
    expect(await shown('controls="moves solve"')).to.eql(['solve', 'moves']);
  });

  it('steps, scrubs and plays', async () => {
    const element = await mount('view="net" alg="R U F D" controls playback-rate="50"');
    const cursors = [];
    for (const name of ['forward', 'forward', 'back', 'start']) {
      cursors.push((await use(element, name), element.cursor));
    }
    choose(part(element, 'scrubber'), 3, 'input');
    expect([...cursors, element.cursor]).to.eql([1, 2, 1, 0, 3]);
    await Promise.all([next(element, 'ended'), use(element, 'play')]);
    await element.ready;
    expect(part(element, 'counter').textContent).to.equal('4/4');
  });

  it('shows progress, and cancels', async () => {
    const element = await mount('view="net" scramble="random" controls');
    const solving = element.solve({ timeMs: 600_000 }).catch((error) => error.name);
    await next(element, 'cube-progress');
    await element.ready;
    expect(part(element, 'status').textContent).to.match(/Searching|tables/);
    await use(element, 'cancel');
    expect([await solving, part(element, 'status')]).to.eql(['AbortError', null]);
  });

  it('solves once on a double click', async () => {
    const element = await mount('view="net" scramble="random" controls');
    const solutions = record(element, 'cube-solution');
    await Promise.all([
      next(element, 'cube-solution'),
      doubleClick(centreOf(part(element, 'solve'))),
    ]);
    expect([solutions.length, element.solving, element.canRestore]).to.eql([1, false, false]);
  });

  it('is busy while a random scramble is on its way', async () => {
    const element = insert('view="net" scramble="random"');
    await element.updateComplete;
    expect(part(element, 'stage').ariaBusy).to.equal('true');
    await element.ready;
    expect(part(element, 'stage').ariaBusy).to.equal(null);
  });

  it('lets a person change a strategy that the page set and that does not fit', async () => {
    const element = await mount(
      'view="net" size="2" solve-strategy="beginner" controls="strategy"',
    );
    expect(part(element, 'strategy').value).to.equal('beginner');
  });

  it('switches puzzle, size and strategy', async () => {
    const element = await mount(`view="net" scramble="R" ${EVERY_CONTROL}`);
    choose(part(element, 'size'), 5);
    await element.ready;
    expect([...part(element, 'strategy').options].map(({ value }) => value)).to.eql([
      'auto',
      'reduction',
      'phased',
    ]);
    choose(part(element, 'strategy'), 'reduction');
    expect([element.size, element.solveStrategy]).to.eql([5, 'reduction']);
    choose(part(element, 'puzzle'), 'clock');
    await element.ready;
    expect([element.puzzle, element.solveStrategy, element.error, part(element, 'size')]).to.eql([
      'clock',
      'auto',
      null,
      null,
    ]);
  });

  it('names the stage of a beginner’s solution, and dims all but its pieces', async () => {
    const element = await mount(
      'view="net" scramble="random" seed="1" solve-strategy="beginner" controls',
    );
    const { stages } = await element.solve({ play: false });
    await element.ready;
    expect(part(element, 'status').textContent).to.contain(stages[0].description);
    expect(picture(element)).to.contain('opacity="0.35"').and.not.to.contain('#ff2bd6');
  });
});

describe('the moves control', () => {
  const ALG = 'Cross: D’ // easy\n(R U)2 [F, L]';

  it('shows the text as written, and follows play through repeats and commutators', async () => {
    const element = await mount(`view="net" controls="moves" alg="${ALG}"`);
    expect(part(element, 'moves').textContent.trim()).to.equal(ALG);
    const followed = [];
    for (let cursor = 1; cursor <= element.moveCount; cursor++) {
      element.cursor = cursor;
      await element.updateComplete;
      followed.push(part(element, 'current').textContent);
    }
    expect(followed.join(' ')).to.equal('D’ R U R U F L F L');
  });

  it('seeks to a move that is clicked', async () => {
    const element = await mount(`view="net" controls="moves" alg="${ALG}"`);
    await click(centreOf(element.shadowRoot.querySelectorAll('[part~=move]')[3]));
    expect(element.cursor).to.equal(6);
  });

  it('stays in the same go of a repeat', async () => {
    const element = await mount(`view="net" controls="moves" alg="F ((R U)2 L)3 (D B)2"`);
    const cursors = [];
    for (const token of [1, 3, 2, 4]) {
      await element.seek(15);
      await click(centreOf(element.shadowRoot.querySelectorAll('[part~=move]')[token]));
      cursors.push(element.cursor);
    }
    expect(cursors).to.eql([14, 16, 15, 17]);
  });

  it('seeks by Enter and Space, to the move that the arrows have reached', async () => {
    const element = await mount('view="net" controls="moves" alg="R U F D L"');
    part(element, 'moves').focus();
    const cursors = [];
    for (const press of ['Enter', 'ArrowRight', 'ArrowRight', 'Space', 'ArrowLeft', 'Enter']) {
      await sendKeys({ press });
      cursors.push(element.cursor);
    }
    expect(cursors).to.eql([1, 1, 1, 3, 3, 2]);
  });

  for (const [attributes, shown] of [
    ['alg="M2 r M2 U2 M2"', 'M2 r M2'],
    ['puzzle="pyraminx" alg="D L D L"', 'D L D'],
  ]) {
    it(`shows and announces ${shown} as written after a move`, async () => {
      const element = await mount(`view="net" controls="moves" ${attributes}`);
      const said = async () => (
        await element.ready,
        element.shadowRoot.querySelector('[role=status]').textContent
      );
      await element.seek(3);
      await element.move('R');
      await element.seek(2);
      await element.redo();
      expect([await said(), part(element, 'moves').textContent.trim()]).to.eql([
        shown.split(' ')[2],
        `${shown} R`,
      ]);
      await element.undo();
      expect(await said()).to.match(/^(M2|D')/);
    });
  }

  it('holds only a page of 60,000 moves', async () => {
    const element = await mount(`view="net" controls="moves" alg="${'R U F '.repeat(20_000)}"`);
    element.cursor = 45_002;
    await element.ready;
    expect(part(element, 'current').textContent).to.equal('U');
    expect(part(element, 'moves').children.length).to.be.below(400);
  });
});

describe('access', () => {
  afterEach(() => emulateMedia({ reducedMotion: 'no-preference' }));

  for (const colors of ['background: white; color: black', 'background: #16181d; color: #eee']) {
    it(`has no axe violations with ${colors}`, async () => {
      const element = await mount(
        `${EVERY_CONTROL} alg="R U // why" interaction="paint" style="width: 480px; ${colors}"`,
      );
      await mount(`view="last-layer" alg="R" mask="wrong" style="${colors}"`);
      await use(element, 'forward');
      for (const step of [() => undefined, () => use(element, 'file-toggle')]) {
        await step();
        const { violations } = await axe.run(element.parentNode);
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
      }
    });
  }

  it('has a name and a description, and announces moves and solving', async () => {
    const element = await mount(`view="net" scramble="R" orientation="z2"`);
    const stage = part(element, 'stage');
    const said = () => element.shadowRoot.querySelector('[role=status]').textContent;
    const description = () =>
      element.shadowRoot.getElementById(stage.getAttribute('aria-describedby')).textContent;
    expect(stage.getAttribute('aria-label')).to.equal('3×3×3 cube');
    expect(description()).to.contain('U face: yellow, yellow, green,');
    await element.move("R'");
    await element.ready;
    expect([said(), description()]).to.eql(["R'. Solved.", 'Solved. Move 1 of 1.']);
  });

  for (const [loop, said] of [
    ['', ''],
    ['false', 'R'],
  ]) {
    it(`takes loop = '${loop}' as the attribute, and announces '${said}'`, async () => {
      const element = await mount('view="net" alg="R U" playback-rate="0.01"');
      element.loop = loop;
      await Promise.all([next(element, 'cube-move'), element.play()]);
      await element.updateComplete;
      expect(element.shadowRoot.querySelector('[role=status]').textContent).to.equal(said);
    });
  }

  it('neither turns nor bobs when motion is to be reduced', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const element = await mount('levitate playback-rate="0.0001" style="width: 100px"');
    await element.move('R');
    await element.ready;
    const still = picture(element);
    await frames(10);
    expect(picture(element)).to.equal(still);
    expect(still).to.equal(picture(await mount('scramble="R" style="width: 100px"')));
  });
});
