import { expect } from 'chai';
import {
  Cube,
  insert,
  mount,
  next,
  part,
  picture,
  record,
  rejection,
} from '../../test/support/browser/element.js';

const after = (moves, size = 3) => String(Cube.solved(size).apply(moves));
const TWISTED = 'UUUUUUUUFURRRRRRRRFFRFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB';

describe('inputs', () => {
  it('builds state, then scramble, then the timeline', async () => {
    const element = await mount(`view="net" state="${after('F')}" scramble="R" alg="(U D)2"`);
    expect(String(element.position)).to.equal(after('F R'));
    expect([element.moves, element.moveCount, element.cursor]).to.eql(['U D U D', 4, 0]);
    element.cursor = 3;
    expect(String(element.position)).to.equal(after('F R U D U'));
  });

  it('is up to date at once, in any order, while detached', () => {
    const element = document.createElement('n-cube');
    element.scramble = '3Rw';
    element.size = '7';
    expect(String(element.position)).to.equal(after('3Rw', 7));
    expect([element.size, element.error]).to.eql(['7', null]);
  });

  it('fires nothing for a half-set pair of inputs that a getter has seen', async () => {
    const element = await mount('view="net"');
    const events = record(element, 'cube-error', 'cube-change');
    element.alg = '4R';
    expect([element.isSolved, element.error.code]).to.eql([true, 'invalid-move']);
    element.size = 5;
    await element.ready;
    expect([events.map(({ type }) => type), element.error]).to.eql([['cube-change'], null]);
  });

  it('hands moves to scripts in the chosen spelling', async () => {
    const element = await mount('view="net" scramble="E" alg="M2 U"');
    expect([element.scrambleMoves, element.moves]).to.eql(['2D', '2L2 U']);
    element.spelling = 'common';
    expect([element.scrambleMoves, element.moves]).to.eql(['E', 'M2 U']);
  });

  it('keeps properties that were set before the upgrade', async () => {
    const element = new DOMParser()
      .parseFromString('<n-cube view="net" size="5">', 'text/html')
      .querySelector('n-cube');
    Object.assign(element, { size: 2, alg: 'R U', cursor: 1 });
    (await mount('view="net"')).replaceWith(element);
    expect([element.size, element.alg]).to.eql([2, 'R U']);
    element.alg = 'F U';
    await element.ready;
    expect(String(element.position)).to.equal(after('F', 2));
  });

  it('takes null and a removed attribute as the default', async () => {
    const element = await mount('view="net" size="5" playback-rate="2" loop');
    expect([element.size, element.playbackRate, element.loop]).to.eql([5, 2, true]);
    element.size = null;
    element.removeAttribute('playback-rate');
    expect([element.position.size, element.playbackRate]).to.eql([3, 1]);
  });

  it('takes its size from the state', async () => {
    expect((await mount(`view="net" state="${after('Rw', 4)}"`)).size).to.equal(4);
  });

  it('rebuilds once for each update, and not for looks', async () => {
    const element = await mount('view="net"');
    const events = record(element, 'cube-change', 'cube-move');
    Object.assign(element, { size: 4, scramble: 'Rw', alg: 'U' });
    await element.ready;
    expect(events.map(({ type, source }) => [type, source])).to.eql([['cube-change', 'input']]);
    await element.move('F');
    Object.assign(element, { mask: 'cross', orientation: 'z2' });
    await element.ready;
    expect(element.moves).to.equal('F');
  });

  it('draws a random scramble again only for a new puzzle or seed', async () => {
    const element = insert('view="net" scramble="random" seed="a"');
    const events = record(element, 'cube-scramble');
    expect(element.isSolved).to.equal(true);
    await element.ready;
    const drawn = element.scrambleMoves;
    expect(String(element.position)).to.equal(after(drawn));
    element.alg = 'R';
    await element.reset();
    expect(events.map(({ moves }) => moves)).to.eql([drawn]);
    expect((await mount('view="net" scramble="random" seed="a"')).scrambleMoves).to.equal(drawn);
    element.seed = 'b';
    await element.ready;
    expect(element.scrambleMoves).not.to.equal(drawn);
  });

  it('shows the case that an algorithm solves, upright despite its rotations', async () => {
    const element = await mount(`view="net" anchor="end" alg="x R' U R' D2 R U' R' D2 R2"`);
    expect(String(element.position).slice(0, 9)).to.equal('UUUUUUUUU');
    expect(element.isSolved).to.equal(false);
    await element.seek(Infinity);
    expect(element.isSolved).to.equal(true);
  });

  it('only recolours for an orientation, and lets typed colours win', async () => {
    const element = await mount('view="net"');
    const plain = picture(element);
    element.orientation = 'yellow red';
    await element.ready;
    const recoloured = picture(element);
    expect(recoloured).not.to.equal(plain);
    expect(String(element.position)).to.equal(after(''));
    element.orientation = 'z2';
    element.state = Array.from('YGRWBO', (color) => color.repeat(9)).join('');
    await element.ready;
    expect(picture(element)).to.equal(recoloured);
  });

  it('redraws when the page changes a colour', async () => {
    const element = await mount('view="net"');
    element.style.setProperty('--n-cube-u', 'rgb(1, 2, 3)');
    expect(await element.toSVG()).to.contain('rgb(1, 2, 3)');
    while (!picture(element).includes('rgb(1, 2, 3)')) await new Promise(requestAnimationFrame);
  });

  it('warns of a doubtful reading', async () => {
    const element = insert('view="net" alg="(R U)x2"');
    expect(await next(element, 'cube-warning')).to.include({
      code: 'repeat',
      offset: 5,
      text: 'x2',
    });
  });

  it('is a 300 px square', async () => {
    const { width, height } = (await mount('view="net" controls')).getBoundingClientRect();
    expect([width, height]).to.eql([300, 300]);
  });
});

describe('errors', () => {
  const BAD = [
    ['alg', 'R Q', 'invalid-move'],
    ['scramble', '4R', 'invalid-move'],
    ['alg', '((R U)99999)99999', 'too-large'],
    ['size', '1', 'invalid-option'],
    ['size', 'big', 'invalid-option'],
    ['size', '1001', 'too-large'],
    ['state', 'UUU', 'invalid-state'],
    ['puzzle', 'ball', 'invalid-option'],
    ['anchor', 'middle', 'invalid-option'],
    ['notation', 'morse', 'invalid-option'],
    ['mask', 'crust', 'invalid-option'],
    ['camera', '30', 'invalid-option'],
    ['orientation', 'white yellow', 'invalid-option'],
    ['playback-rate', '0', 'invalid-option'],
    ['controls', 'teleport', 'invalid-option'],
    ['solve-strategy', 'guess', 'invalid-option'],
  ];
  for (const [name, value, code] of BAD) {
    it(`shows ${code} for ${name}="${value}", keeps the position, and recovers`, async () => {
      const element = await mount('view="net" scramble="F"');
      const events = record(element, 'cube-error');
      const good = element.getAttribute(name);
      element.setAttribute(name, value);
      await element.ready;
      expect(events.map((event) => event.code)).to.eql([code]);
      expect(part(element, 'error').textContent).to.equal(element.error.message);
      expect(String(element.position)).to.equal(after('F'));
      if (good) element.setAttribute(name, good);
      else element.removeAttribute(name);
      await element.ready;
      expect([element.error, part(element, 'error')]).to.eql([null, null]);
    });
  }

  it('shows the message alone when there never was a good position', async () => {
    const element = await mount('view="net" alg="R Q"');
    expect([element.position, element.error.offset, picture(element)]).to.eql([null, 2, '']);
    expect((await rejection(element.move('R'))).code).to.equal('invalid-move');
  });

  it('shows and turns an unsolvable state, and says why it cannot be solved', async () => {
    const element = await mount(`view="net" state="${TWISTED}" controls`);
    expect(await rejection(element.solve())).to.deep.include({
      code: 'unsolvable',
      reason: 'twist',
      stickers: [8, 9, 20],
    });
    expect(element.error).to.equal(null);
    part(element, 'solve').click();
    expect((await next(element, 'cube-error')).reason).to.equal('twist');
    await element.move('R');
    expect([element.moves, element.error]).to.eql(['R', null]);
  });

  it('keeps markup as text', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const element = await mount('view="net" controls="moves"');
    Object.assign(element, { alg: `R // ${markup}`, mask: markup });
    await element.ready;
    expect(part(element, 'comment').textContent).to.contain(markup);
    expect(element.error.code).to.equal('invalid-option');
    const refusal = await rejection(element.toSVG({ colors: { u: `">${markup}` } }));
    expect(refusal.code).to.equal('invalid-option');
    const svg = await element.toSVG({ labels: 'UF:"><img>' });
    expect(
      new DOMParser().parseFromString(svg, 'image/svg+xml').querySelector('img, parsererror'),
    ).to.equal(null);
    expect(element.shadowRoot.querySelector('img')).to.equal(null);
  });
});
