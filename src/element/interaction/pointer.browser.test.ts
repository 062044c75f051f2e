import { expect } from 'chai';
import {
  Cube,
  frames,
  loadPuzzle,
  mount,
  part,
  picture,
  record,
  until,
} from '../../../test/support/browser/element.js';
import {
  centreOf,
  choose,
  click,
  devtools,
  drag,
  flick,
  pointIn,
  pressAndMove,
  release,
  touch,
  use,
  wheel,
} from '../../../test/support/browser/input.js';

const SMALL = 'style="width: 160px"';
const HEAD_ON = `${SMALL} camera="0 0"`;

/** The camera, as a picture of an unmoved puzzle shows it. */
const cameraOf = async (element) => (await element.ready, picture(element));

/** Head-on, a face spans this much of the box. */
const FACE_WIDTH = 0.62;
const along = (size, line) => 0.5 + FACE_WIDTH * ((line + 0.5) / size - 0.5);

describe('the mouse', () => {
  // For each face seen head-on: the faces at the top and the left of the picture.
  const VIEWS = {
    '0 0': 'UL',
    '90 0': 'UF',
    '180 0': 'UR',
    '-90 0': 'UB',
    '0 90': 'BL',
    '0 -90': 'FL',
  };
  for (const size of [3, 4, 9]) {
    for (const [camera, [top, left]] of Object.entries(VIEWS)) {
      it(`turns the row and the column under it, on size ${size} from camera ${camera}`, async () => {
        const element = await mount(
          `${SMALL} size="${size}" camera="${camera}" playback-rate="100"`,
        );
        const [across, down] = [along(size, 0), along(size, 1)];
        await drag(pointIn(element, across, down), pointIn(element, across + 0.4, down));
        await drag(pointIn(element, across, down), pointIn(element, across, down + 0.4));
        expect(String(element.position)).to.equal(
          String(Cube.solved(size).apply(`2${top}' ${left}`)),
        );
      });
    }
  }

  it('shows the layer following, and springs back from a short drag', async () => {
    const element = await mount(HEAD_ON);
    const atRest = picture(element);
    const to = pointIn(element, 0.6, 0.3);
    await pressAndMove(pointIn(element, 0.5, 0.3), to);
    await until(() => picture(element) !== atRest);
    await release(to);
    await until(() => picture(element) === atRest);
    expect(element.moves).to.equal('');
  });

  it('completes a flick of the same length, and takes a long drag as a half turn', async () => {
    const element = await mount(HEAD_ON);
    const events = record(element, 'cube-move');
    await flick(pointIn(element, 0.5, 0.3), pointIn(element, 0.6, 0.3));
    await drag(pointIn(element, 0.3, 0.7), pointIn(element, 1.25, 0.7));
    expect(events.map(({ move, source }) => `${move} ${source}`)).to.eql([
      "U' pointer",
      'D2 pointer',
    ]);
  });

  it('is right under a CSS transform', async () => {
    const element = await mount(
      'camera="0 0" style="width: 100px; transform: translate(99px, 99px) scale(2) rotate(180deg)"',
    );
    await drag(pointIn(element, 0.3, 0.3), pointIn(element, 0.7, 0.3));
    expect(element.moves).to.equal("D'");
  });

  it('drops a drag when a script moves first', async () => {
    const element = await mount(HEAD_ON);
    const to = pointIn(element, 0.8, 0.3);
    await pressAndMove(pointIn(element, 0.3, 0.3), to);
    await element.move('F', { animate: false });
    await release(to);
    expect(element.moves).to.equal('F');
  });

  const CAMERA_MOVES = {
    'orbits from the background': (element) =>
      drag(pointIn(element, 0.03, 0.03), pointIn(element, 0.3, 0.1)),
    'pans with the right button': (element) =>
      drag(pointIn(element, 0.5, 0.5), pointIn(element, 0.7, 0.5), { button: 'right' }),
    'zooms with the wheel': (element) => wheel(pointIn(element, 0.5, 0.5), -200),
  };
  for (const [name, gesture] of Object.entries(CAMERA_MOVES)) {
    it(name, async () => {
      const element = await mount(`${SMALL} gestures="greedy"`);
      const before = picture(element);
      await gesture(element);
      await until(() => picture(element) !== before);
      expect(element.moves).to.equal('');
    });
  }

  it('only orbits when the page set an algorithm, and does nothing when told to', async () => {
    for (const [attributes, orbits] of [
      ['alg="R"', true],
      ['alg="R" interaction="none"', false],
    ]) {
      const element = await mount(`${HEAD_ON} ${attributes}`);
      const before = picture(element);
      await drag(pointIn(element, 0.3, 0.3), pointIn(element, 0.7, 0.3));
      expect([element.moves, (await cameraOf(element)) !== before]).to.eql(['R', orbits]);
    }
  });

  it('leaves the wheel to the page until it has focus', async () => {
    const element = await mount('style="width: 160px; margin-bottom: 300vh"');
    const before = picture(element);
    await wheel(pointIn(element, 0.5, 0.5), 20);
    await until(() => scrollY === 20);
    expect(await cameraOf(element)).to.equal(before);
    await click(pointIn(element, 0.5, 0.5));
    await wheel(pointIn(element, 0.5, 0.5), 20);
    await until(() => picture(element) !== before);
    expect(scrollY).to.equal(20);
  });

  it('offers to reset the view, and shows a new puzzle whole', async () => {
    const element = await mount('style="width: 200px" gestures="greedy" controls="puzzle"');
    await frames(3);
    const before = picture(element);
    for (const goBack of [
      () => use(element, 'reset-view'),
      async () => {
        for (const size of [4, 3]) await (choose(part(element, 'size'), size), element.ready);
      },
    ]) {
      await wheel(pointIn(element, 0.5, 0.5), -900);
      await until(() => picture(element) !== before);
      await goBack();
      expect([(await cameraOf(element)) === before, part(element, 'reset-view')]).to.eql([
        true,
        null,
      ]);
    }
  });

  const DRAGS = {
    pyraminx: [0.4, 0.55, 0.85, 0.55],
    megaminx: [0.4, 0.35, 0.8, 0.35],
    skewb: [0.3, 0.4, 0.7, 0.75],
    square1: [0.3, 0.4, 0.7, 0.4],
    clock: [0.28, 0.23, 0.36, 0.29],
  };
  for (const [puzzle, [x0, y0, x1, y1]] of Object.entries(DRAGS)) {
    it(`turns a ${puzzle}`, async () => {
      const element = await mount(`style="width: 200px" puzzle="${puzzle}"`);
      await drag(pointIn(element, x0, y0), pointIn(element, x1, y1));
      expect([element.moveCount, element.isSolved]).to.eql([1, false]);
      expect(String(element.position)).to.equal(
        String((await loadPuzzle(puzzle)).solved().apply(element.moves)),
      );
    });
  }
});

describe('fingers', () => {
  const TALL_PAGE = 'camera="0 0" style="width: 200px; margin-bottom: 300vh"';
  before(() =>
    devtools(['Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 }]),
  );
  after(() => devtools(['Emulation.setTouchEmulationEnabled', { enabled: false }]));
  const finger = (element, x0, y0, x1, y1) => [pointIn(element, x0, y0), pointIn(element, x1, y1)];

  it('turns with one on a piece, even upwards, and does not scroll', async () => {
    const element = await mount(TALL_PAGE);
    await touch(finger(element, 0.7, 0.7, 0.7, 0.3));
    expect([element.moves, scrollY]).to.eql(['R', 0]);
  });

  it('orbits with one across the background', async () => {
    const element = await mount(TALL_PAGE);
    const before = picture(element);
    await touch(finger(element, 0.05, 0.05, 0.5, 0.05));
    expect(await cameraOf(element)).not.to.equal(before);
    expect(element.moves).to.equal('');
  });

  it('scrolls the page with one up the background, until the element has focus', async () => {
    const element = await mount(TALL_PAGE);
    await touch(finger(element, 0.05, 0.95, 0.05, 0.6));
    await until(() => scrollY > 0);
    expect(document.activeElement).not.to.equal(element);
    scrollTo(0, 0);
    element.focus();
    await frames(3);
    const before = picture(element);
    await touch(finger(element, 0.05, 0.95, 0.05, 0.6));
    expect(await cameraOf(element)).not.to.equal(before);
    expect(scrollY).to.equal(0);
  });

  it('leaves the view alone when a swipe scrolls the page', async () => {
    const element = await mount(TALL_PAGE);
    const before = picture(element);
    await touch(finger(element, 0.03, 0.95, 0.08, 0.4));
    await until(() => scrollY > 0);
    expect((await cameraOf(element)) === before).to.equal(true);
  });

  it('scrolls the page over the picture after a tap on a button', async () => {
    const element = await mount(`${TALL_PAGE} alg="R U" controls="playback"`);
    const button = centreOf(part(element, 'forward'));
    await touch([button, button]);
    await until(() => element.cursor === 1);
    await element.finished;
    const before = await cameraOf(element);
    await touch(finger(element, 0.5, 0.9, 0.5, 0.3));
    await frames(10);
    expect([scrollY > 0, (await cameraOf(element)) === before]).to.eql([true, true]);
  });

  /** The left and right ends of the puzzle along the picture's middle, in pixels. */
  function extentOf(element) {
    const canvas = part(element, 'stage').querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, canvas.height / 2, canvas.width, 1);
    const alphas = data.filter((_, at) => at % 4 === 3);
    return [alphas.indexOf(255), alphas.lastIndexOf(255)];
  }

  it('pinches and pans with two, and turns nothing', async () => {
    const element = await mount(TALL_PAGE);
    const [left, right] = extentOf(element);
    await touch(finger(element, 0.3, 0.5, 0.4, 0.5), finger(element, 0.7, 0.5, 0.6, 0.5));
    await element.ready;
    const pinched = extentOf(element);
    expect(pinched[1] - pinched[0]).to.be.closeTo((right - left) / 2, 3);
    await touch(finger(element, 0.4, 0.5, 0.6, 0.5), finger(element, 0.6, 0.5, 0.8, 0.5));
    await element.ready;
    expect(extentOf(element)[0]).to.be.closeTo(pinched[0] + 40, 3);
    expect(element.moves).to.equal('');
  });
});
