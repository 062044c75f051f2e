import { expect } from 'chai';
import { frames, insert, mount, part } from '../../test/support/browser/element.js';

const TAGS = ['en', 'de', 'es', 'fr', 'ja', 'pt-BR', 'zh-Hans'];
const label = (element, name) => part(element, name).textContent.trim();

async function settled(element) {
  await frames(1);
  await element.ready;
}

/** The parts whose text is cut off, or that reach outside the element. */
function clipped(element) {
  const box = element.getBoundingClientRect();
  return [...element.shadowRoot.querySelectorAll('button, p, .verdict, .heading, .caption')]
    .filter((node) => {
      const { left, right, bottom, width } = node.getBoundingClientRect();
      const isOutside = left < box.left - 1 || right > box.right + 1 || bottom > box.bottom + 1;
      const overflows =
        node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1;
      return width > 0 && (isOutside || overflows);
    })
    .map((node) => node.textContent.trim());
}

describe('languages', () => {
  afterEach(() => document.body.removeAttribute('lang'));

  it('follow the inherited lang as it changes, through a shadow root too', async () => {
    const holder = insert().appendChild(document.createElement('div'));
    holder.parentElement.replaceWith(holder);
    holder.attachShadow({ mode: 'open' }).innerHTML = '<n-cube view="net" controls></n-cube>';
    const element = holder.shadowRoot.firstChild;
    const labels = [];
    for (const [owner, tag] of [
      [document.body, 'de-AT'],
      [holder, 'FR'],
      [element, 'nl'],
    ]) {
      owner.lang = tag;
      await settled(element);
      labels.push(label(element, 'solve'));
    }
    expect(labels).to.eql(['Lösen', 'Résoudre', 'Solve']);
  });

  it('take overrides from messages, as text', async () => {
    const element = await mount('view="net" lang="es" controls');
    element.messages = { 'controls.solve': '<b>Go</b>' };
    await element.ready;
    expect([label(element, 'solve'), label(element, 'scramble')]).to.eql(['<b>Go</b>', 'Mezclar']);
    element.messages = { 'controls.solve': 7 };
    expect(element.error.code).to.equal('invalid-option');
  });

  it('use the plural rules of a language that only messages supplies', async () => {
    const element = await mount('view="net" lang="pl" controls="guide" alg="R U"');
    element.messages = { 'guide.hold': { few: '{count} ruchy', other: '{count} ruchów' } };
    await element.ready;
    expect(label(element, 'guide-heading')).to.equal('2 ruchy');
  });

  it('show an error in the language, and keep its message English', async () => {
    const element = await mount('view="net" lang="de" alg="R Q"');
    expect(label(element, 'error')).to.contain('„Q“ ist hier kein');
    expect(element.error.message).to.contain('is not');
  });

  it('name a solution’s stages', async () => {
    const element = await mount('view="net" lang="ja" scramble="R U F2 D L" controls="moves"');
    const { stages } = await element.solve({ strategy: 'beginner', play: false });
    await element.ready;
    expect(stages[0]).to.include({ id: 'beginner.cross', name: 'Bottom cross' });
    expect(label(element, 'moves')).to.contain('// 下のクロス');
  });

  it('clip no control at 320 px', async () => {
    const element = await mount(
      `view="net" scramble="R U F2 D L" solve-strategy="beginner" interaction="paint" style="width: 320px"
       controls="guide playback scramble solve puzzle strategy file paint scan goal fullscreen"`,
    );
    const steps = ['file-toggle', 'solve', 'guide-next', 'correct'];
    for (const step of steps) {
      part(element, step).click();
      while (element.solving) await frames(1);
      for (const tag of TAGS) {
        element.lang = tag;
        await settled(element);
        await frames(3);
        expect(clipped(element), `${tag} after ${step}`).to.eql([]);
      }
    }
  });
});
