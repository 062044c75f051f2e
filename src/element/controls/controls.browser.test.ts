import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import 'axe-core/axe.min.js';
import { frames, mount, next, part, picture } from '../../../test/support/browser/element.js';
import { centreOf, click } from '../../../test/support/browser/input.js';

const EVERY_CONTROL =
  'controls="playback scramble solve moves puzzle strategy file paint fullscreen"';

async function use(element, name) {
  await click(centreOf(part(element, name)));
  await element.ready;
}

function choose(control, value, type = 'change') {
  control.value = value;
  control.dispatchEvent(new Event(type));
}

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

  it('switches puzzle, size and strategy', async () => {
    const element = await mount(`view="net" scramble="R" ${EVERY_CONTROL}`);
    choose(part(element, 'size'), 5);
    await element.ready;
    expect([...part(element, 'strategy').options].map(({ value }) => value)).to.eql([
      'auto',
      'reduction',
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

  it('names the stage of a beginner’s solution, and highlights its pieces', async () => {
    const element = await mount(
      'view="net" scramble="random" seed="1" solve-strategy="beginner" controls',
    );
    const { stages } = await element.solve({ play: false });
    await element.ready;
    expect(part(element, 'status').textContent).to.contain(stages[0].description);
    expect(picture(element)).to.contain('#ff2bd6');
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
