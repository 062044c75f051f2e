import exampleStyles from '../demo/examples/examples.css?inline';
import lesson from '../demo/examples/lesson.html?raw';
import pll from '../demo/examples/pll.html?raw';
import reconstruction from '../demo/examples/reconstruction.html?raw';
import timer from '../demo/examples/timer.html?raw';
import siteStyles from '../demo/site.css?inline';

/** A page's `<main>`, as it is written there. */
const mainOf = (page) => /<main.*<\/main>/s.exec(page)[0].replace(/^ {4}/gm, '');

const showing = (page) => ({ markup: () => mainOf(page) });

export default {
  title: 'Examples',
  parameters: { layout: 'fullscreen', controls: { disable: true } },
  // Unlike `innerHTML`, a contextual fragment runs the timer's script.
  render: (_, { parameters }) =>
    document
      .createRange()
      .createContextualFragment(
        `<style>${siteStyles}${exampleStyles}</style>${parameters.markup()}`,
      ),
};

export const PLLSheet = { name: 'PLL sheet', parameters: showing(pll) };
export const Lesson = { parameters: showing(lesson) };
export const Reconstruction = { parameters: showing(reconstruction) };
export const Timer = { parameters: showing(timer) };
