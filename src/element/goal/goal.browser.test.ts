import { expect } from 'chai';
import { Cube, mount, next, part, record, until } from '../../../test/support/browser/element.js';
import { centreOf, choose, click, use } from '../../../test/support/browser/input.js';

const SCRAMBLE = "R F2 L B2 D U2 R B' R' F D B";
const SHOWN = `view="net" playback-rate="50" scramble="${SCRAMBLE}" style="width: 390px; height: 520px"`;
const statusOf = (element) => part(element, 'goal-status').textContent;
const answersOf = (element) => [...element.shadowRoot.querySelectorAll('[part~=answer]')];

describe('goal and target', () => {
  it('lets the element’s position judge a goal', async () => {
    const element = await mount('view="net" scramble="U"');
    expect([element.position.matches('oll'), element.position.matches('pll')]).to.eql([
      true,
      false,
    ]);
  });

  it('solves to the goal and says so once, unless the call names another', async () => {
    const element = await mount(`${SHOWN} goal="cross"`);
    const events = record(element, 'cube-goal', 'cube-solved');
    const { length } = await element.solve();
    await element.finished;
    expect(length).to.be.within(1, 8);
    await element.move('U');
    expect(events).to.eql([{ type: 'cube-goal', source: 'playback' }]);
    await element.move('F');
    await element.move("F'");
    expect(events).to.have.length(2);
    await element.solve({ goal: null, strategy: 'cfop' });
    await element.finished;
    expect(element.isSolved).to.equal(true);
  });

  it('hears of a goal that was set just before the move, but not of a seek', async () => {
    const element = await mount('view="net" scramble="F"');
    const events = record(element, 'cube-goal');
    element.goal = 'DF';
    await Promise.all([next(element, 'cube-goal'), element.move("F'")]);
    await element.seek(0);
    await element.seek(1);
    expect(events).to.eql([{ type: 'cube-goal', source: 'script' }]);
  });

  it('goes to a target, as a position or as text in any format', async () => {
    const target = Cube.solved().apply('M2 E2 S2');
    for (const value of [target, target.format('net')]) {
      const element = await mount('view="net" playback-rate="50" scramble="R"');
      element.target = value;
      await Promise.all([next(element, 'cube-goal'), element.solve({ strategy: 'beginner' })]);
      expect(String(element.position)).to.equal(String(target));
    }
  });

  it('reports a bad goal or target, and drops one that another puzzle cannot have', async () => {
    for (const attribute of ['goal="crosss"', 'target="UUU"']) {
      expect(part(await mount(`view="net" ${attribute}`), 'error')).not.to.equal(null);
    }
    const element = await mount('view="net" goal="cross" controls="puzzle"');
    choose(part(element, 'puzzle'), 'clock');
    await until(() => element.puzzle === 'clock');
    await element.ready;
    expect([element.goal, part(element, 'error')]).to.eql([null, null]);
  });

  it('says where in alg a move was written', async () => {
    const element = await mount('view="net" playback-rate="50" alg="R2 // x\n(U)2"');
    const events = record(element, 'cube-move');
    await element.play();
    await element.finished;
    await element.move('F');
    expect(events.map(({ offset, length }) => [offset, length])).to.eql([
      [0, 2],
      [9, 1],
      [9, 1],
      [undefined, undefined],
    ]);
  });
});

describe('the goal control', () => {
  it('gives only the length, until the cube changes, or one move at a time', async () => {
    const element = await mount(`${SHOWN} controls="goal" goal="cross"`);
    expect(part(element, 'goal-menu')).to.equal(null);
    await use(element, 'goal-length');
    await until(() => statusOf(element));
    const length = Number(/The shortest way takes (\d) moves\./.exec(statusOf(element))[1]);
    await element.move('U');
    await element.updateComplete;
    expect(statusOf(element)).to.equal('');
    await element.undo();
    await use(element, 'goal-hint');
    await until(() => statusOf(element).startsWith('Next'));
    for (let left = length; left > 0; left--) {
      await element.move(/^Next: (\S+)$/.exec(statusOf(element))[1]);
      await element.updateComplete;
    }
    expect(statusOf(element)).to.equal('The goal is reached.');
  });

  it('lists answers to the goal chosen, and plays one in place of another', async () => {
    const element = await mount(`${SHOWN} controls="goal" spelling="common"`);
    choose(part(element, 'goal-menu'), 'xcross');
    await element.ready;
    await use(element, 'goal-any');
    await use(element, 'goal-answers');
    await until(() => answersOf(element).length === 4);
    for (const at of [0, 2]) {
      const answer = answersOf(element)[at];
      await Promise.all([next(element, 'ended'), click(centreOf(answer))]);
      expect(element.position.matches('xcross')).to.equal(true);
      expect(element.moves).to.equal(answer.querySelector('code').textContent);
    }
    await element.move('R');
    await element.updateComplete;
    expect(answersOf(element)).to.eql([]);
  });
});
