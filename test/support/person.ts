/** Plays someone with a real puzzle who knows no notation. They act only on what is displayed. */

import { expect } from 'vitest';
import { RealPuzzle, SIDES } from './real-puzzle.js';

const { top: UP, right: RIGHT, front: FRONT } = SIDES;
const QUARTER_TURNS = {
  'front goes up': [RIGHT, -90],
  'front goes down': [RIGHT, 90],
  'front goes left': [UP, -90],
  'front goes right': [UP, 90],
  'top goes left': [FRONT, 90],
  'top goes right': [FRONT, -90],
};
const HALF_TURN = 180;

/** Points, moved and stretched so that two views of one face agree. */
function normalised(points) {
  const scaled = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => (value - least) / (most - least));
  });
  return points.map((_, at) => [scaled[0][at], scaled[1][at]]);
}

function readScreen(element) {
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const text = (selector) => all(selector)[0]?.textContent.replace(/\s+/g, ' ').trim();
  const middle = (polygon) => {
    const corners = [...polygon.points].map((point) =>
      new DOMPoint(point.x, point.y).matrixTransform(polygon.getScreenCTM()),
    );
    return ['x', 'y'].map(
      (axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length,
    );
  };
  const cursor = all('[part~=face] .outlined').at(-1)?.getAttribute('points');
  return {
    cue: text('[part~=face] p'),
    verdict: text('.verdict'),
    heading: text('[part~=guide-heading]'),
    words: text('[part~=guide-text]'),
    focus: element.shadowRoot.activeElement?.part.value.split(' ') ?? [],
    stickers: all('[part~=sticker]').map((polygon) => ({
      at: middle(polygon),
      color: polygon.getAttribute('aria-label').split(': ')[1],
      hasCursor: polygon.getAttribute('points') === cursor,
    })),
  };
}

export async function untilShown(page, part) {
  const isShown = (name) =>
    document.querySelector('n-cube').shadowRoot?.querySelector(`[part~=${name}]`);
  await page.waitForFunction(isShown, { polling: 50, timeout: 100_000 }, part);
  await page.$eval('n-cube', (element) => element.ready);
}

export class Person {
  /** `by` is `touch` or `keyboard`. */
  constructor(page, by, random, kind, size) {
    Object.assign(this, { page, by, random });
    const colors =
      kind === 'pyraminx'
        ? ['green', 'red', 'blue', 'yellow']
        : ['white', 'red', 'green', 'yellow', 'orange', 'blue'];
    const shuffled = [...colors].map(() => colors.splice(random(colors.length), 1)[0]);
    this.puzzle = new RealPuzzle(kind, size, shuffled);
    this.puzzle.scramble(random);
  }

  async look() {
    await this.page.$eval('n-cube', (element) => element.updateComplete);
    return this.page.$eval('n-cube', readScreen);
  }

  async tabTo(part) {
    for (let presses = 0; !(await this.look()).focus.includes(part); presses++) {
      if (presses > 60) throw new Error(`Tab does not reach ${part}.`);
      await this.page.keyboard.press('Tab');
    }
  }

  async tap(selector) {
    await this.page.tap(`n-cube >>> ${selector}`);
  }

  async press(part) {
    if (this.by === 'touch') return this.tap(`[part~=${part}]`);
    await this.tabTo(part);
    await this.page.keyboard.press('Enter');
  }

  step(direction) {
    if (this.by === 'touch') return this.press(`guide-${direction}`);
    const forward = ['Space', 'ArrowRight'][this.random(2)];
    return this.page.keyboard.press(direction === 'next' ? forward : 'ArrowLeft');
  }

  /** The real colour of each sticker of the face that is shown. */
  compare(stickers) {
    const real = this.puzzle.facing(FRONT);
    const places = normalised(real.map(({ point: [x, y] }) => [x, -y]));
    return normalised(stickers.map(({ at }) => at)).map(([x, y], at) => {
      const distances = places.map((place) => Math.hypot(place[0] - x, place[1] - y));
      return { ...stickers[at], real: real[distances.indexOf(Math.min(...distances))].color };
    });
  }

  followCue(cue) {
    const { puzzle } = this;
    const centres = /the (\w+) centre toward you, and the (\w+) centre on top\.$/.exec(cue);
    if (centres) this.holdByCentres(centres[2], centres[1]);
    if (/left/.test(cue)) puzzle.turn(UP, puzzle.kind === 'pyraminx' ? -120 : -90);
    if (/tip/i.test(cue)) puzzle.turn(RIGHT, -90);
  }

  holdByCentres(top, front) {
    const { puzzle } = this;
    puzzle.holdSoThat(
      () => puzzle.centreOn(UP) === top && puzzle.centreOn(FRONT) === front,
      this.random,
    );
  }

  async paintFaceByTouch() {
    const wrong = this.compare((await this.look()).stickers).filter(
      ({ color, real }) => color !== real,
    );
    for (const color of new Set(wrong.map(({ real }) => real))) {
      await this.tap(`[part~=swatch][aria-label^=${color}]`);
      const cue = (await this.look()).cue;
      for (const { at } of wrong.filter(({ real }) => real === color)) {
        await this.page.touchscreen.tap(...at);
      }
      expect((await this.look()).cue.slice(0, 6)).toBe(cue.slice(0, 6));
    }
  }

  async typeFace() {
    const stickers = this.compare((await this.look()).stickers);
    expect(stickers[0].hasCursor).toBe(true);
    await this.page.keyboard.type(stickers.map(({ real }) => real[0]).join(''));
  }

  async paint() {
    const { puzzle } = this;
    if (this.by === 'keyboard') {
      await this.tabTo('stage');
      await this.page.keyboard.press('ArrowRight');
    }
    const faces = Number(/of (\d+)/.exec((await this.look()).cue)[1]);
    let upright;
    for (let face = 1; face <= faces; face++) {
      const { cue } = await this.look();
      expect(cue).toContain(`Face ${face} of`);
      upright = puzzle.stickers;
      this.followCue(cue);
      await (this.by === 'touch' ? this.paintFaceByTouch() : this.typeFace());
      if (this.by === 'touch' && face < faces) await this.press('next-face');
    }
    // A Pyraminx cannot stay tipped up.
    puzzle.stickers = upright;
    expect((await this.look()).verdict).toMatch(/can be solved\.$/);
  }

  hold(words) {
    const { puzzle } = this;
    const centres = /the (\w+) centre on top, and the (\w+) centre toward you/.exec(words);
    if (centres) return this.holdByCentres(centres[1], centres[2]);
    const [, named, top, front] =
      /corner that is ([^.]+)\..*with (?:(\w+) on top and )?(\w+) toward you/.exec(words);
    const toward = top ? [1, 1, 1] : UP;
    const sides = top ? [FRONT, UP, RIGHT] : [FRONT, [1, 0.5, -0.5], [-1, 0.5, -0.5]];
    puzzle.holdSoThat(() => {
      const seen = sides.map((side) => puzzle.colorOn(side, toward));
      return (
        seen[0] === front &&
        (!top || seen[1] === top) &&
        seen.every((color) => named.includes(color))
      );
    }, this.random);
  }

  turn(words) {
    const { puzzle } = this;
    const [what, how] = words.split(/ (?=A |\d click)/);
    const place = what.match(/\b(top|bottom|front|back|left|right)\b/g);
    if (puzzle.kind !== 'cube') {
      return puzzle.turnCorner(
        place,
        how.includes('anticlockwise') ? 120 : -120,
        what.includes('tip'),
      );
    }
    const way = QUARTER_TURNS[/its (.*)\./.exec(how)?.[1]];
    const kept = { 'on the right': RIGHT, 'on top': UP, 'toward you': FRONT }[
      /same face (.*)\./.exec(how)?.[1]
    ];
    if (!place) return puzzle.turn(...(way ?? [kept, HALF_TURN]));
    const side = SIDES[place[0]];
    const layers = Number(/The (\d+)/.exec(what)?.[1] ?? 1);
    puzzle.turnLayers(side, 1, layers, ...(way ?? [side, HALF_TURN]));
  }

  /** Presses Solve, and does as it says. `interrupt` is called with the number of each move shown. */
  async solve(interrupt = async () => false) {
    await this.press('solve');
    await untilShown(this.page, 'guide-heading');
    for (;;) {
      const { heading, words } = await this.look();
      if (heading === 'Solved!') return;
      if (await interrupt(Number(/^Move (\d+)/.exec(heading)?.[1]))) continue;
      if (heading.includes('how to hold')) this.hold(words);
      else this.turn(words);
      await this.step('next');
      expect((await this.look()).heading).not.toBe(heading);
    }
  }
}

/** A phone's screen, with one element that fills it. */
export async function visitGuide(site, attributes) {
  const page = await site.visit(
    `<html lang="en"><meta name="viewport" content="width=device-width" /><body style="margin: 0">
     <n-cube interaction="paint" controls="guide" style="width: 100%; height: 100vh" ${attributes}></n-cube>`,
  );
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.setViewport({ width: 360, height: 640, hasTouch: true, isMobile: true });
  await untilShown(page, 'sticker');
  return page;
}
