import { expect } from 'chai';
import {
  Cube,
  frames,
  insert,
  loadPuzzle,
  mount,
  next,
  record,
  rejection,
} from '../../test/support/browser/element.js';

const after = (moves, size = 3) => String(Cube.solved(size).apply(moves));
const SCRAMBLE = "R F2 L B2 D U2 R B' R' F D B";
const NET = 'view="net" playback-rate="50"';

describe('moving', () => {
  it('changes the position at once, and fires move, change and solved in order', async () => {
    const element = await mount(`scramble="U' R'"`);
    const events = record(document, 'cube-move', 'cube-change', 'cube-solved');
    const shown = element.move('R U x');
    expect(element.isSolved).to.equal(true);
    expect(events.map(({ type }) => type.slice(5))).to.eql([
      'move',
      'move',
      'move',
      'change',
      'solved',
    ]);
    expect(events[2]).to.eql({
      type: 'cube-move',
      move: 'x',
      index: 2,
      isRotation: true,
      source: 'script',
    });
    await shown;
  });

  it('inserts at the cursor, and undoes one step at a time', async () => {
    const element = await mount(`${NET} alg="R U F"`);
    await element.redo();
    await element.move('D');
    expect(element.moves).to.equal('R D');
    await element.undo();
    expect([String(element.position), element.cursor]).to.eql([after('R'), 1]);
  });

  it('changes nothing when a move is refused', async () => {
    const element = await mount(`${NET} puzzle="square1" alg="(1,0) /"`);
    expect(await rejection(element.move('(0,3) (2,0) /'))).to.include({
      code: 'invalid-move',
      offset: 12,
    });
    expect([element.moves, element.cursor, element.error]).to.eql(['(1,0) /', 0, null]);
  });

  it('waits for a lazy puzzle, and keeps calls in order', async () => {
    const element = insert(`${NET} puzzle="skewb"`);
    await Promise.all([element.move('R'), element.move('U'), element.undo()]);
    expect(String(element.position)).to.equal(
      String((await loadPuzzle('skewb')).solved().apply('R')),
    );
  });

  it('settles a move that is superseded, removed or unseen', async () => {
    const element = await mount('playback-rate="0.0001"');
    await Promise.all([element.move('R'), element.seek(0)]);
    await Promise.all([element.move('R'), element.reset()]);
    await Promise.all([element.move('R'), (element.hidden = true)]);
    element.hidden = false;
    await frames(3);
    await Promise.all([element.move('U'), element.remove()]);
    await element.move('F');
    expect(element.moves).to.equal('R U F');
  });
});

describe('playback', () => {
  it('plays like a video', async () => {
    const element = await mount(`${NET} alg="R U"`);
    const events = record(element, 'play', 'pause', 'ended', 'cube-move');
    const bubbled = record(document, 'play', 'pause', 'ended');
    await element.play();
    expect(element.paused).to.equal(false);
    await element.finished;
    expect(events.map(({ type, move }) => move ?? type)).to.eql([
      'play',
      'R',
      'U',
      'pause',
      'ended',
    ]);
    expect([element.ended, bubbled]).to.eql([true, []]);
    await element.play();
    expect(element.cursor).to.equal(0);
  });

  it('autoplays and loops, also off screen', async () => {
    const element = insert('alg="R U" playback-rate="50" autoplay loop style="margin-top: 300vh"');
    const ended = record(element, 'ended');
    const moves = record(element, 'cube-move');
    while (moves.length < 3) await next(element, 'cube-move');
    expect([moves[2].move, ended]).to.eql(['R', []]);
  });

  it('plays 60,000 moves many to a frame, and still scrubs', async () => {
    const element = await mount(
      'size="20" alg="(R 5U 9F)20000" playback-rate="20000" controls="playback moves" view="net"',
    );
    const changes = record(element, 'cube-change');
    await element.play();
    await element.finished;
    expect(changes.length).to.be.below(1000);
    await element.seek(30_001);
    await element.ready;
    expect(String(element.position)).to.equal(after('(R 5U 9F)10000 R', 20));
  });

  it('carries on when it is moved, and pauses when it is removed', async () => {
    const element = await mount('alg="(R U)50"');
    await element.play();
    element.parentNode.prepend(element);
    await frames(2);
    expect(element.paused).to.equal(false);
    await Promise.all([element.finished, element.remove()]);
    expect(element.paused).to.equal(true);
  });
});

describe('solving and scrambling', () => {
  it('puts the solution on the timeline, and plays it unless told not to', async () => {
    const element = await mount(`${NET} scramble="${SCRAMBLE}"`);
    const events = record(element, 'cube-solution');
    const solving = element.solve({ play: false });
    expect(element.solving).to.equal(true);
    const solution = await solving;
    expect([element.moves, element.cursor, element.paused, element.solving]).to.eql([
      solution.moves,
      0,
      true,
      false,
    ]);
    expect(events[0].solution).to.equal(solution);
    await element.solve();
    await element.finished;
    expect(element.isSolved).to.equal(true);
  });

  it('autosolves each rebuild', async () => {
    const element = insert(`${NET} scramble="random" autosolve`);
    await next(element, 'cube-solved');
    element.size = 2;
    await next(element, 'cube-solved');
    expect(element.position.size).to.equal(2);
  });

  const ABORTS = {
    cancelSolve: (element) => element.cancelSolve(),
    'a move': (element) => element.move('R'),
    'a new input': (element) => (element.scramble = 'U'),
    'a newer solve': (element) => element.solve({ timeMs: 0 }),
    randomize: (element) => element.randomize(),
    removal: (element) => element.remove(),
    'its signal': (_, controller) => controller.abort('any reason'),
  };
  for (const [cause, abort] of Object.entries(ABORTS)) {
    it(`aborts a solve on ${cause}`, async () => {
      const element = await mount(`${NET} scramble="(${SCRAMBLE})2"`);
      const controller = new AbortController();
      const failure = rejection(element.solve({ timeMs: 600_000, signal: controller.signal }));
      await next(element, 'cube-progress');
      await abort(element, controller);
      expect((await failure).name).to.equal('AbortError');
      expect(element.solving).to.equal(false);
    });
  }

  it('lets a script have the last word over autoplay and autosolve', async () => {
    const paused = insert(`${NET} alg="R U" autoplay`);
    paused.pause();
    const solution = await insert(`${NET} scramble="R U" autosolve`).solve({
      strategy: 'beginner',
    });
    expect([paused.paused, paused.cursor, solution.strategy]).to.eql([true, 0, 'beginner']);
  });

  it('changes nothing when its options or the other inputs are bad', async () => {
    const element = await mount('view="net" alg="(R U)50" autoplay');
    const failures = [element.solve({ strategy: 'guess' }), element.randomize({ length: -1 })];
    for (const failure of failures) {
      expect((await rejection(failure)).code).to.equal('invalid-option');
    }
    expect(element.paused).to.equal(false);
    element.alg = 'Q';
    expect((await rejection(element.randomize())).code).to.equal('invalid-move');
    expect(element.scramble).to.equal(null);
  });

  it('drops an algorithm that a new scramble jams, and redraws for another puzzle', async () => {
    const element = await mount(`${NET} puzzle="square1" alg="(1,0)/(3,3)/(-1,-1)/"`);
    expect(await element.randomize({ seed: 1 })).to.equal(element.scrambleMoves);
    expect(element.alg).to.equal(null);
    element.puzzle = 'skewb';
    await element.ready;
    expect([element.error, element.scramble, element.isSolved]).to.eql([null, 'random', false]);
  });

  it('lists the strategies that fit', async () => {
    const error = await rejection((await mount(`${NET} size="5"`)).solve({ strategy: 'korf' }));
    expect(error.code).to.equal('unsupported');
    expect(error.message).to.contain('auto, reduction');
  });

  it('writes a new scramble to its input, so that a rebuild keeps it', async () => {
    const element = await mount(`${NET} size="9" notation="wca" seed="series"`);
    const first = await element.randomize({ length: 30 });
    const second = await element.randomize({ length: 30 });
    element.alg = 'R';
    expect(second).not.to.equal(first);
    expect([element.scramble, String(element.position)]).to.eql([second, after(second, 9)]);
  });
});
