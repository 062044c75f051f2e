import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  Cube,
  frames,
  mount,
  next,
  part,
  picture,
  record,
} from '../../../test/support/browser/element.js';
import { centreOf, click, flick, pointIn, use } from '../../../test/support/browser/input.js';

const NET_PLACES = [
  [1, 0],
  [2, 1],
  [1, 1],
  [1, 2],
  [0, 1],
  [3, 1],
];
const FACE_PITCH = 3.24;
const HIGHLIGHT = '#ff2bd6';

function stickerInNet(element, sticker) {
  const [column, row] = NET_PLACES[Math.floor(sticker / 9)];
  const x = column * FACE_PITCH + (sticker % 3) + 0.5;
  const y = row * FACE_PITCH + (Math.floor(sticker / 3) % 3) + 0.5;
  const point = new DOMPoint(x, y).matrixTransform(
    part(element, 'stage').querySelector('svg').getScreenCTM(),
  );
  return { x: point.x, y: point.y };
}

const swatches = (element) => [...element.shadowRoot.querySelectorAll('[part~=swatch]')];

describe('painting', () => {
  it('takes a scrambled cube sticker by sticker, and solves it', async () => {
    const element = await mount(
      'view="net" interaction="paint" controls="paint solve playback" style="width: 400px"',
    );
    const wanted = String(Cube.solved(3).apply("R U2 F' L D B2 R' U F"));
    await click(centreOf(part(element, 'clear')));
    await element.ready;
    expect(swatches(element).map((swatch) => swatch.textContent.trim())).to.eql([...'888888×']);
    for (const [color, letter] of [...'URFDLB'].entries()) {
      await click(centreOf(swatches(element)[color]));
      for (const { index } of wanted.matchAll(letter)) await click(stickerInNet(element, index));
    }
    expect([String(element.position), element.state]).to.eql([wanted, wanted]);
    await Promise.all([next(element, 'cube-solution'), click(centreOf(part(element, 'solve')))]);
    expect(element.cursor).to.equal(0);
    // The box shrinks once the large face has gone.
    await element.ready;
    await frames(4);
    for (let step = 0; step < element.moveCount; step++) {
      await click(centreOf(part(element, 'forward')));
    }
    expect(element.isSolved).to.equal(true);
  });

  it('paints in 3D, and writing the state back changes nothing', async () => {
    const element = await mount(
      'interaction="paint" paint-color="R" camera="0 0" style="width: 160px"',
    );
    const events = record(element, 'cube-change', 'cube-input');
    element.addEventListener('cube-input', ({ detail }) => (element.state = detail.state));
    await click(pointIn(element, 0.3, 0.3));
    await element.ready;
    expect(String(element.position).slice(18, 27)).to.equal('RFFFFFFFF');
    expect(events.map(({ type, source }) => source ?? type)).to.eql(['paint', 'cube-input']);
  });

  it('paints by keyboard, and outlines a piece that cannot be', async () => {
    const element = await mount(
      `view="net" interaction="paint" paint-color="D" state="${'?'.repeat(54)}"`,
    );
    element.focus();
    await sendKeys({ type: 'wrg' });
    for (const press of ['ArrowDown', 'Enter', 'ArrowDown', 'Space']) await sendKeys({ press });
    expect(element.state.slice(0, 19)).to.equal('URF???D???????????D');
    element.blur();
    await element.ready;
    expect(picture(element)).to.contain(HIGHLIGHT);
    element.state = element.state.replace('D', '?');
    await element.ready;
    await element.ready;
    expect(picture(element)).not.to.contain(HIGHLIGHT);
  });

  it('paints every sticker that a quick drag crosses', async () => {
    const element = await mount('view="net" interaction="paint" paint-color="U"');
    await flick(stickerInNet(element, 36), stickerInNet(element, 47));
    expect([36, 18, 9, 45].map((first) => element.state.slice(first, first + 3))).to.eql(
      Array(4).fill('UUU'),
    );
  });

  it('has stickers that a finger can hit at 320 px, and undoes one at a time', async () => {
    const element = await mount(
      'interaction="paint" paint-color="R" controls="paint" style="width: 320px"',
    );
    await frames(4);
    const stickers = element.shadowRoot.querySelectorAll('[part~=sticker]');
    expect(stickers[0].getBoundingClientRect().width).to.be.at.least(40);
    for (const at of [0, 1]) await click(centreOf(stickers[at]));
    await use(element, 'undo');
    expect(element.state.slice(0, 3)).to.equal('RUU');
  });

  it('turns to a wrong sticker when Solve fails, covers nothing, and mends it', async () => {
    const right = String(Cube.solved(3).apply("R U2 F' L D B2"));
    const wrong = right.slice(0, 46) + (right[46] === 'U' ? 'D' : 'U') + right.slice(47);
    const element = await mount(`view="net" interaction="paint" controls="solve" state="${wrong}"`);
    await frames(4);
    await use(element, 'solve');
    expect(part(element, 'error').textContent).to.match(/There are 10 \w+ and 8 \w+, but/);
    expect(part(element, 'sticker').getAttribute('aria-label')).to.contain('B face');
    await frames(4);
    await use(element, 'offer');
    expect(element.state).to.equal(right);
  });

  it('is not recoloured by a later orientation', async () => {
    const element = await mount('view="net" interaction="paint" paint-color="D"');
    await click(stickerInNet(element, 0));
    await element.ready;
    const before = picture(element);
    element.orientation = 'yellow red';
    await element.ready;
    expect(picture(element)).to.equal(before);
  });

  it('keeps typed colours', async () => {
    const japanese = Array.from('WRGBOY', (color) => color.repeat(9)).join('');
    const element = await mount(
      `view="net" interaction="paint" paint-color="D" state="${japanese}"`,
    );
    await click(stickerInNet(element, 0));
    expect(element.state).to.equal(`B${japanese.slice(1)}`);
  });
});
