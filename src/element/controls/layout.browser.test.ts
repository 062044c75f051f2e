import { expect } from 'chai';
import { frames, mount, part } from '../../../test/support/browser/element.js';
import { use } from '../../../test/support/browser/input.js';

const EVERY_CONTROL =
  'controls="playback scramble solve moves puzzle strategy file paint fullscreen"';

function isInside(node, element) {
  const [inner, outer] = [node, element].map((one) => one.getBoundingClientRect());
  const margins = [
    inner.left - outer.left,
    inner.top - outer.top,
    outer.right - inner.right,
    outer.bottom - inner.bottom,
  ];
  return inner.width === 0 || margins.every((margin) => margin > -0.5);
}

/** The parts that stick out of the element's box. */
async function clipped(element) {
  await frames(4);
  const nodes = element.shadowRoot.querySelectorAll(
    'button, select, input, textarea, [part~=error]',
  );
  return [...nodes].filter((node) => !isInside(node, element)).map((node) => node.part.value);
}

/** A colour's lightness over white, from 0 to 255. */
function lightnessOf(color) {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  for (const fillStyle of ['white', color]) {
    Object.assign(context, { fillStyle }).fillRect(0, 0, 1, 1);
  }
  return context.getImageData(0, 0, 1, 1).data[1];
}

describe('narrow layouts', () => {
  for (const wrap of [false, true]) {
    it(`fits two cubes ${wrap ? 'in wrappers ' : ''}in a grid at 390 px`, async () => {
      const cubes = [await mount('view="net" controls'), await mount('view="net" controls')];
      const page = cubes[0].parentNode;
      page.style = 'display: grid; grid-template-columns: 1fr 1fr; width: 390px';
      if (wrap) {
        for (const cube of cubes) page.appendChild(document.createElement('div')).append(cube);
      }
      expect(cubes.map((cube) => cube.getBoundingClientRect().right)).to.eql([195, 390]);
    });
  }

  it('is still 300 px in a box that shrinks to fit it', async () => {
    const element = await mount('view="net"');
    element.parentNode.style = 'display: inline-block';
    expect([element.offsetWidth, element.offsetHeight]).to.eql([300, 300]);
  });

  for (const width of [120, 220]) {
    for (const controls of ['controls', `${EVERY_CONTROL} interaction="paint"`]) {
      it(`shows all of ${controls} at ${width} px, and is square again when wide`, async () => {
        const element = await mount(
          `view="net" alg="(R U)9" ${controls} style="width: ${width}px"`,
        );
        expect(await clipped(element)).to.eql([]);
        expect(part(element, 'stage').offsetHeight).to.be.above(50);
        element.style.width = '500px';
        await frames(4);
        expect(element.offsetHeight).to.equal(500);
      });
    }
  }

  it('keeps an error in view beside the file panel at 360 px', async () => {
    const element = await mount(`view="net" ${EVERY_CONTROL} style="width: 360px"`);
    await use(element, 'file-toggle');
    part(element, 'text').value = 'R Q';
    await use(element, 'load');
    expect(await clipped(element)).to.eql([]);
    const [error, panel] = ['error', 'file'].map((name) =>
      part(element, name).getBoundingClientRect(),
    );
    expect(error.bottom).to.be.below(panel.top);
  });

  it('never breaks a move across lines', async () => {
    const element = await mount(
      `view="net" size="7" controls="moves" alg="${'2-3Dw2 R '.repeat(9)}"`,
    );
    for (let width = 100; width < 200; width += 7) {
      element.style.width = `${width}px`;
      const moves = [...element.shadowRoot.querySelectorAll('[part~=move]')];
      expect(moves.filter((move) => move.getClientRects().length > 1)).to.eql([]);
    }
  });
});

describe('full screen', () => {
  afterEach(() => document.exitFullscreen());

  for (const page of ['background: #16181d; color: #ddd', 'background: white; color: #222']) {
    it(`is readable on a page with ${page} and no color-scheme`, async () => {
      const element = await mount('view="net" controls="fullscreen solve"');
      element.parentNode.style = page;
      const entered = new Promise((resolve) =>
        element.addEventListener('fullscreenchange', resolve),
      );
      await Promise.all([entered, use(element, 'fullscreen')]);
      const text = lightnessOf(getComputedStyle(part(element, 'solve')).color);
      const background = lightnessOf(getComputedStyle(element).backgroundColor);
      expect(Math.abs(text - background)).to.be.above(150);
    });
  }
});
