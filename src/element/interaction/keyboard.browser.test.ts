import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { mount, next, part, picture, record } from '../../../test/support/browser/element.js';
import { devtools } from '../../../test/support/browser/input.js';

async function press(...combinations) {
  for (const combination of combinations) {
    const [key, modifier] = combination.split('+').reverse();
    if (modifier) await sendKeys({ down: modifier });
    await sendKeys({ press: key });
    if (modifier) await sendKeys({ up: modifier });
  }
}

async function focused(attributes = 'view="net"') {
  const element = await mount(attributes);
  element.focus();
  return element;
}

describe('the keyboard', () => {
  it('turns faces and slices, with Shift for prime and Alt for a half turn', async () => {
    const element = await focused();
    await press(...'ulfrbdmes', 'Shift+R', 'Alt+u', 'ArrowUp', 'ArrowRight', 'z');
    expect(element.moves).to.equal("U L F R B D 2L 2D 2F R' U2 x y' z");
  });

  it('knows a key whose character macOS has changed', async () => {
    const element = await focused();
    await devtools(
      ['Input.dispatchKeyEvent', { type: 'rawKeyDown', key: '®', code: 'KeyR', modifiers: 1 }],
      ['Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Dead', code: 'KeyU', modifiers: 1 }],
    );
    expect(element.moves).to.equal('R2 U2');
  });

  it('takes the letter and not the place of a key on Dvorak or Colemak', async () => {
    const element = await focused();
    const withOption = (key, code) => [
      'Input.dispatchKeyEvent',
      { type: 'rawKeyDown', key, code, modifiers: 1 },
    ];
    await devtools(withOption('Dead', 'KeyF'), withOption('®', 'KeyS'), withOption('π', 'KeyR'));
    await devtools(['Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'г', code: 'KeyU' }]);
    expect(element.moves).to.equal('R2 U');
  });

  it('forgets a digit after a wait', async () => {
    const element = await focused('view="net" size="5"');
    const at = (key, seconds) => [
      'Input.dispatchKeyEvent',
      { type: 'rawKeyDown', key, timestamp: Date.now() / 1000 + seconds },
    ];
    await devtools(at('2', 0), at('u', 2), at('2', 3), at('u', 3.5));
    expect(element.moves).to.equal('U 2U');
  });

  it('steps back in a flat view of the page’s algorithm', async () => {
    const element = await mount('view="last-layer" alg="R U" controls="playback"');
    await element.seek(2);
    element.focus();
    await press('Backspace', 'f');
    expect([element.moves, element.cursor]).to.eql(['R U', 1]);
  });

  it('picks an inner layer by digits, and ignores one that is not there', async () => {
    const element = await focused('view="net" size="24"');
    await press('1', '2', 'Shift+R', 'u', '9', '9', 'f', '2', 'f');
    expect([element.moves, element.error]).to.eql(["12R' U 2F", null]);
  });

  it('undoes and redoes', async () => {
    const element = await focused();
    await press('r', 'u', 'Backspace', 'Backspace', 'Shift+Backspace');
    expect([element.moves, element.cursor]).to.eql(['R U', 1]);
  });

  it('loses no key during an animation, and catches up', async () => {
    const element = await focused('style="width: 100px"');
    const events = record(element, 'cube-move');
    await sendKeys({ type: 'rufrufrufruf' });
    await element.finished;
    expect(events.map(({ move, source }) => move + source)).to.eql(
      [...'RUFRUFRUFRUF'].map((move) => `${move}keyboard`),
    );
    expect(picture(element)).to.equal(
      picture(await mount('style="width: 100px" scramble="(R U F)4"')),
    );
  });

  it('can be rebound', async () => {
    const element = await focused();
    element.keymap = { j: "R U R'", 'shift+K': 'undo', U: null };
    await press('j', 'u', 'f', 'Shift+K');
    expect([element.moves, element.cursor]).to.eql(["R U R' F", 3]);
  });

  it('gives a puzzle its own keys, unless they are rebound', async () => {
    const element = await focused('view="net" puzzle="square1"');
    element.keymap = { ...element.keymap, D: '(0,3)' };
    await press('u', '/', 'd');
    expect(element.moves).to.equal('(1,0) / (0,3)');
  });

  it('lets Ctrl through, and Tab out', async () => {
    const element = await focused();
    const prevented = [];
    element.parentNode.addEventListener('keydown', (event) =>
      prevented.push(event.defaultPrevented),
    );
    await press('Control+b', 'Meta+b', 'F2', 'Tab');
    expect([element.moves, prevented.includes(true)]).to.eql(['', false]);
    expect(document.activeElement).not.to.equal(element);
  });

  it('scrambles on F5, and solves on F1 and F2, where those controls show', async () => {
    const element = await focused('view="net" controls');
    const [{ moves }] = await Promise.all([next(element, 'cube-scramble'), press('F5')]);
    expect(moves.split(' ').length).to.equal(100);
    const [first] = await Promise.all([next(element, 'cube-solution'), press('F1')]);
    element.scramble = "R U F'";
    const [second] = await Promise.all([next(element, 'cube-solution'), press('F2')]);
    expect(first.solution.strategy).to.equal('thistlethwaite');
    expect(second.solution).to.include({ strategy: 'optimal', length: 3, optimal: true });
  });

  it('leaves typing in the text box alone', async () => {
    const element = await mount('view="net" controls="file"');
    part(element, 'file-toggle').click();
    await element.ready;
    part(element, 'text').focus();
    await sendKeys({ type: 'RU’ f' });
    expect(element.moves).to.equal('');
    await Promise.all([next(element, 'cube-change'), press('Enter')]);
    expect([element.moves, element.cursor]).to.eql(["R U' Fw", 3]);
  });
});
