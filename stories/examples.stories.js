import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import exampleStyles from '../demo/examples/examples.css?inline';
import lesson from '../demo/examples/lesson.html?raw';
import pll from '../demo/examples/pll.html?raw';
import reconstruction from '../demo/examples/reconstruction.html?raw';
import solve from '../demo/examples/solve.html?raw';
import timer from '../demo/examples/timer.html?raw';
import { startTimer } from '../demo/examples/timer.js';
import timerScript from '../demo/examples/timer.js?raw';
import siteStyles from '../demo/site.css?inline';

/** A page's `<main>`, as it is written there. */
const mainOf = (page) => /<main.*<\/main>/s.exec(page)[0].replace(/^ {4}/gm, '');

/** Parameters that show an example page. The code panel adds `script` to its markup. */
const example = (page, script = '') => ({
  template: () => unsafeHTML(`<style>${siteStyles}${exampleStyles}</style>${mainOf(page)}`),
  markup: () => mainOf(page) + script,
});

export default {
  title: 'Examples',
  parameters: { layout: 'fullscreen', controls: { disable: true } },
};

export const SolveMyCube = { name: 'Solve my cube', parameters: example(solve) };
export const PLLSheet = { name: 'PLL sheet', parameters: example(pll) };
export const Lesson = { parameters: example(lesson) };
export const Reconstruction = { parameters: example(reconstruction) };
export const Timer = {
  parameters: example(
    timer,
    `\n<script type="module">\n${timerScript}\nstartTimer(document);\n</script>`,
  ),
  play: ({ canvasElement }) => startTimer(canvasElement),
};
