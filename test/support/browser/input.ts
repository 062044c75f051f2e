/** Real mouse, touch and key events, sent through the browser's DevTools protocol. */

import { executeServerCommand } from '@web/test-runner-commands';
import { part } from './element.js';

export const devtools = (...calls) => executeServerCommand('devtools', calls);

const STEPS = 4;
const BUTTONS = { left: 1, right: 2 };

/** Events carry their own times, so that a slow machine cannot turn a flick into a drag. */
let clock = 0;
const after = (ms) => (clock = Math.max(clock, Date.now() / 1000) + ms / 1000);
const later = (ms) => (clock += ms / 1000);

const between = (from, to, step) => ({
  x: from.x + ((to.x - from.x) * step) / STEPS,
  y: from.y + ((to.y - from.y) * step) / STEPS,
});
const steps = Array.from({ length: STEPS }, (_, step) => step + 1);

function mouse(type, at, timestamp, button = 'left') {
  const buttons = type === 'mouseReleased' ? 0 : BUTTONS[button];
  return ['Input.dispatchMouseEvent', { type, ...at, button, buttons, clickCount: 1, timestamp }];
}

export function pressAndMove(from, to, { button = 'left', stepMs = 100 } = {}) {
  return devtools(
    mouse('mousePressed', from, after(0), button),
    ...steps.map((step) => mouse('mouseMoved', between(from, to, step), later(stepMs), button)),
  );
}

export function release(at, { button = 'left', restMs = 300 } = {}) {
  return devtools(mouse('mouseReleased', at, later(restMs), button));
}

export async function drag(from, to, options) {
  await pressAndMove(from, to, options);
  await release(to, options);
}

export const flick = (from, to) => drag(from, to, { stepMs: 10, restMs: 1 });

export function click(at) {
  return devtools(mouse('mousePressed', at, after(0)), mouse('mouseReleased', at, later(30)));
}

export function doubleClick(at) {
  const second = ([method, event]) => [method, { ...event, clickCount: 2 }];
  const pressAndRelease = () => [
    mouse('mousePressed', at, after(60)),
    mouse('mouseReleased', at, later(30)),
  ];
  return devtools(...pressAndRelease(), ...pressAndRelease().map(second));
}

/** Clicks a part, and waits for what that starts. */
export async function use(element, name) {
  await click(centreOf(part(element, name)));
  await element.ready;
}

export function choose(control, value, type = 'change') {
  control.value = value;
  control.dispatchEvent(new Event(type));
}

export function wheel(at, deltaY) {
  return devtools(['Input.dispatchMouseEvent', { type: 'mouseWheel', ...at, deltaX: 0, deltaY }]);
}

/** Each finger is a `[from, to]` pair. */
export function touch(...fingers) {
  const send = (type, touchPoints, timestamp) => [
    'Input.dispatchTouchEvent',
    { type, touchPoints, timestamp },
  ];
  const at = (step) => fingers.map(([from, to], id) => ({ ...between(from, to, step), id }));
  return devtools(
    send('touchStart', at(0), after(0)),
    ...steps.map((step) => send('touchMove', at(step), later(100))),
    send('touchEnd', [], later(300)),
  );
}

export function centreOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A point of the picture, given as fractions of its width and height. */
export function pointIn(element, across, down) {
  const { x, y, width, height } = part(element, 'stage').getBoundingClientRect();
  return { x: x + width * across, y: y + height * down };
}
