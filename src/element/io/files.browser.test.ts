import { expect } from 'chai';
import { Cube, mount, next, picture, rejection } from '../../../test/support/browser/element.js';

const after = (moves, size = 3) => String(Cube.solved(size).apply(moves));
const snapshot = (element) => [
  String(element.position),
  element.scrambleMoves,
  element.moves,
  element.cursor,
  picture(element),
];
const fetchJSON = async (path) => (await fetch(path)).json();

async function reopened(text) {
  const element = await mount('view="net" size="5" alg="Rw" anchor="end"');
  await element.load(text);
  await element.ready;
  return element;
}

describe('the JSON format', () => {
  for (const puzzle of ['cube', 'pyraminx', 'megaminx', 'skewb', 'square1', 'clock']) {
    it(`restores a ${puzzle} exactly`, async () => {
      const element = await mount(`view="net" puzzle="${puzzle}" orientation="z2"`);
      element.state = String((await element.randomize({ length: 6, seed: 1 }), element.position));
      element.scramble = null;
      await element.solve({ play: false, timeMs: 0 });
      await element.seek(2);
      await element.ready;
      expect(snapshot(await reopened(await element.dump()))).to.eql(snapshot(element));
    });

    it(`opens the version 1 file of a ${puzzle}`, async () => {
      const element = await reopened(
        await (await fetch(`/test/fixtures/v1/${puzzle}.json`)).text(),
      );
      const expected = (await fetchJSON('/test/fixtures/v1/expected.json'))[puzzle];
      expect(snapshot(element).slice(0, 4)).to.eql(expected);
    });
  }

  it('keeps comments, typed colours, the dialect and an anchored start', async () => {
    const state = Array.from('WRGBOY', (color) => color.repeat(16)).join('');
    const element = await mount(
      `view="net" state="${state}" notation="slice" anchor="end" alg="r U // note"`,
    );
    const copy = await reopened(await element.dump('json'));
    expect([copy.alg, ...snapshot(copy)]).to.eql([element.alg, ...snapshot(element)]);
    await element.move('F');
    await element.ready;
    const edited = await reopened(await element.dump());
    expect([edited.moves, picture(edited)]).to.eql(['F', picture(element)]);
  });

  const DAMAGE = {
    'a newer version': [(text) => text.replace('"version": 1', '"version": 2'), 'unsupported'],
    'a file cut short': [(text) => text.slice(0, -30), 'invalid-state'],
    'a missing field': [(text) => text.replace('"alg"', '"gla"'), 'invalid-state'],
    'a cursor past the end': [
      (text) => text.replace('"cursor": 0', '"cursor": 9'),
      'invalid-state',
    ],
    'a bad move': [(text) => text.replace('"R U"', '"R Q"'), 'invalid-move'],
  };
  for (const [name, [damage, code]] of Object.entries(DAMAGE)) {
    it(`refuses ${name}, and changes nothing`, async () => {
      const text = await (await mount('view="net" size="2" alg="R U"')).dump();
      const element = await mount('view="net" scramble="F"');
      const before = await element.dump();
      expect((await rejection(element.load(damage(text)))).code).to.equal(code);
      expect([await element.dump(), element.error]).to.eql([before, null]);
    });
  }
});

describe('the other formats', () => {
  for (const format of ['facelets', 'net', 'vectors', 'c3cube', 'moves', 'xyz']) {
    it(`${format} gives the position back`, async () => {
      const element = await mount('view="net" size="5" scramble="Rw 3U"');
      await element.move("F2 x 2-3Lw'");
      expect(String((await reopened(await element.dump(format))).position)).to.equal(
        String(element.position),
      );
    });
  }

  it('exchanges pieces and history with C3Cube', async () => {
    const element = await mount('view="net"');
    const placed = (status) =>
      JSON.parse(status).pieces.map((piece) => piece && [piece.p, piece.c]);
    for (const { xyz, status, facelets, size } of await fetchJSON('/test/cases/c3cube.json')) {
      await element.load(status);
      expect([String(element.position), after(element.moves, size)]).to.eql([facelets, facelets]);
      Object.assign(element, { state: null, size, scramble: xyz, alg: null });
      expect(placed(await element.dump('c3cube'))).to.eql(placed(status));
    }
  });

  it('tells moves from a state, and never reads a broken state as moves', async () => {
    const element = await mount('view="net"');
    const spaced = 'R U F D L B '.repeat(4);
    await element.load(spaced);
    expect(String(element.position)).to.equal(after(spaced));
    expect((await rejection(element.load(after('R U').slice(1)))).code).to.equal('invalid-state');
    expect((await rejection(element.load("R U' Q"))).code).to.equal('invalid-move');
    expect((await rejection((await mount('view="net" puzzle="skewb"')).dump('xyz'))).code).to.equal(
      'unsupported',
    );
  });

  it('refuses a mistyped state under comments and headings too', async () => {
    const element = await mount('view="net"');
    const faces = after('R U F')
      .slice(1)
      .match(/.{1,9}/g);
    for (const text of [
      `# mine\n${faces.join('')}`,
      faces.map((face, at) => `${'URFDLB'[at]}: ${face}`).join('\n'),
    ]) {
      expect((await rejection(element.load(text))).code).to.equal('invalid-state');
    }
  });

  it('reads its own dump whatever the face order', async () => {
    const element = await mount('view="net" face-order="ULFRBD" scramble="R"');
    await element.load(await element.dump('facelets'));
    expect(String(element.position)).to.equal(after('R'));
  });

  it('takes effect in the order of the calls', async () => {
    const element = await mount('view="net"');
    const older = rejection(element.load('D'));
    const [, before] = await Promise.all([
      element.load('R U'),
      element.dump('moves'),
      element.move('F'),
    ]);
    expect([(await older).name, before, element.moves]).to.eql(['AbortError', 'R U', 'R U F']);
    await Promise.all([element.load('L'), (element.alg = 'B')]);
    expect(element.moves).to.equal('B');
  });

  it('opens a dropped file, in the encodings that editors save', async () => {
    const element = await mount('view="net" controls="file"');
    const utf16 = Uint16Array.from('\ufeffF U’', (character) => character.charCodeAt(0));
    for (const [bytes, moves] of [
      ['R U’', "R U'"],
      [utf16, "F U'"],
      [Uint8Array.of(0x44, 0x92), "D'"],
    ]) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([bytes], '<b>.txt'));
      element.dispatchEvent(new DragEvent('drop', { dataTransfer }));
      await next(element, 'cube-change');
      expect(element.moves).to.equal(moves);
    }
  });
});

describe('pictures', () => {
  it('shows the position at the cursor during playback', async () => {
    const bytesOf = async (element) => (await element.toBlob({ width: 60 })).text();
    const element = await mount('alg="R U" playback-rate="0.002" style="width: 100px"');
    const still = await mount('scramble="R" style="width: 100px"');
    await Promise.all([next(element, 'cube-move'), element.play()]);
    expect((await bytesOf(element)) === (await bytesOf(still))).to.equal(true);
    expect([element.paused, element.cursor]).to.eql([false, 1]);
  });

  for (const view of ['3d', 'last-layer']) {
    it(`gives a PNG of the ${view} view at a chosen size`, async () => {
      const element = await mount(
        `view="${view}" camera="0 90" style="width: 100px; --n-cube-u: #f00"`,
      );
      const blob = await element.toBlob({ width: 240 });
      const bitmap = await createImageBitmap(blob);
      const context = new OffscreenCanvas(240, 240).getContext('2d');
      context.drawImage(bitmap, 0, 0);
      const [red, green] = context.getImageData(120, 120, 1, 1).data;
      expect([blob.type, bitmap.width, bitmap.height]).to.eql(['image/png', 240, 240]);
      expect(red - green).to.be.above(120);
      expect(context.getImageData(0, 0, 1, 1).data[3]).to.equal(0);
    });
  }
});
