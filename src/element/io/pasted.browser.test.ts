import { expect } from 'chai';
import { Cube, mount, next, part, rejection } from '../../../test/support/browser/element.js';

const after = (moves, size = 3) => String(Cube.solved(size).apply(moves));

async function until(test) {
  while (!test()) await new Promise((resolve) => setTimeout(resolve, 5));
}

async function paste(element, text) {
  await until(() => part(element, 'file-toggle'));
  if (!part(element, 'text')) part(element, 'file-toggle').click();
  await element.updateComplete;
  part(element, 'text').value = text;
  part(element, 'load').click();
}

async function press(element, name) {
  await until(() => part(element, name));
  part(element, name).click();
  await until(() => !part(element, 'file'));
}

describe('a link', () => {
  it("opens with alg.cubing.net's puzzle and setup", async () => {
    const element = await mount('view="net" puzzle="skewb" notation="sheet"');
    await element.load('https://alg.cubing.net/?puzzle=4x4x4&setup=r_U-&alg=U_%2F%2F_undo%0Ar-');
    expect([element.position.size, element.scrambleMoves, element.alg]).to.eql([
      4,
      "r U'",
      "U // undo\nr'",
    ]);
    expect(element.isSolved).to.equal(true);
  });

  it("opens with Twizzle's anchor, and changes nothing if it cannot be read", async () => {
    const element = await mount('view="net"');
    const address = 'https://alpha.twizzle.net/edit/?setup-anchor=end&puzzle=';
    await element.load(`${address}megaminx&alg=R+U%27`);
    expect((await rejection(element.load(`${address}3x3x3&alg=Q`))).code).to.equal('invalid-move');
    expect([element.puzzle, element.moves, element.isSolved]).to.eql(['megaminx', "R U'", true]);
  });
});

describe('the file panel', () => {
  const COMMUTATOR = "[r D2 r', U2]";

  it('shows a warning, and gives the other reading in one press, for that text only', async () => {
    const element = await mount('view="net" size="4" controls="file"');
    await paste(element, COMMUTATOR);
    await until(() => part(element, 'status'));
    expect(part(element, 'status').textContent).to.contain('one inner slice');
    expect(String(element.position)).to.equal(after(COMMUTATOR, 4));
    await press(element, 'other-reading');
    expect(String(element.position)).to.equal(after("[2R D2 2R', U2]", 4));
    await element.load('r');
    expect([element.moves, element.notation]).to.eql(['Rw', 'sign']);
  });

  it('keeps the first reading if asked to', async () => {
    const element = await mount('view="net" controls="file"');
    await paste(element, 'R, U');
    await press(element, 'keep-reading');
    expect(element.moves).to.equal('R U');
  });

  it('offers the dialect that reads a refused text', async () => {
    const element = await mount('view="net" puzzle="skewb" controls="file"');
    const refused = next(element, 'cube-error');
    await paste(element, "r' S");
    await refused;
    await press(element, 'other-reading');
    expect([element.moves, element.error]).to.eql(["R' UR' F UR F'", null]);
  });
});

for (const [attributes, moves, format] of [
  ['puzzle="skewb" notation="sheet"', 'r F', 'moves'],
  ['size="5" notation="blind" spelling="common"', '2-4Lw r', 'moves'],
  ['notation="wca"', 'R U', 'xyz'],
]) {
  it(`opens its own ${format} dump with ${attributes}`, async () => {
    const element = await mount(`view="net" ${attributes}`);
    await element.move(moves);
    const position = String(element.position);
    await element.load(await element.dump(format));
    expect(String(element.position)).to.equal(position);
  });
}
