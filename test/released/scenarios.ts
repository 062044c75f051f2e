/** What pages do with the element: its attributes, and a script that runs in the page. */
export const SCENARIOS = {
  'a first build with a warning': ['scramble="R" alg="(R U)x2"', async () => {}],
  'moves, undo and redo': [
    `scramble="U' R'"`,
    async (cube) => {
      await cube.move('R U M x');
      await cube.undo();
      await cube.undo();
      await cube.redo();
      await cube.move("[r, D] E' S2");
    },
  ],
  'playback and seeking': [
    'alg="R U F"',
    async (cube) => {
      await cube.play();
      await cube.finished;
      await cube.seek(1);
      cube.cursor = 2;
      await cube.move('D');
      await cube.reset();
    },
  ],
  'inputs set together': [
    'alg="R"',
    async (cube) => {
      Object.assign(cube, { size: '4', scramble: 'Rw', alg: 'r U', notation: 'slice' });
      await cube.move('F');
      Object.assign(cube, { mask: 'cross', orientation: 'z2' });
    },
  ],
  'bad inputs, and recovery': [
    'scramble="F"',
    async (cube) => {
      cube.alg = 'R Q';
      await cube.ready;
      cube.mask = 'crust';
      await cube.ready;
      Object.assign(cube, { alg: 'R', mask: null });
    },
  ],
  'a series of seeded scrambles': [
    'size="2" scramble="random" seed="pinned"',
    async (cube) => {
      await cube.randomize();
      await cube.ready;
      await cube.randomize({ length: 5 });
      await cube.ready;
      cube.size = 5;
      await cube.ready;
      await cube.randomize({ puzzle: 'skewb' });
    },
  ],
  'a solve': [
    `size="2" scramble="R U F'"`,
    async (cube) => {
      await cube.solve();
      await cube.finished;
    },
  ],
  'an anchored case': [`anchor="end" alg="x R' U R' D2 R U' R' D2 R2"`, (cube) => cube.seek(99)],
  'loading moves over a state': [
    'size="2"',
    async (cube) => {
      await cube.load('wwwr bbyr ryrg yoyb ggog oowb');
      await cube.ready;
      await cube.load("F U' // two");
    },
  ],
  'the buttons': [
    'alg="R U F" seed="pinned" size="5" controls',
    async (cube) => {
      for (const name of ['forward', 'forward', 'back', 'start', 'scramble']) {
        const changed = new Promise((resolve) => cube.addEventListener('cube-change', resolve));
        cube.shadowRoot.querySelector(`[part~=${name}]`).click();
        await changed;
        await cube.ready;
      }
    },
  ],
  'the keys': [
    'size="4"',
    async (cube) => {
      const stage = cube.shadowRoot.querySelector('[part~=stage]');
      for (const key of ['r', '2', 'u', 'ArrowUp', 'Backspace']) {
        stage.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, composed: true }));
      }
    },
  ],
  'painting by key': [
    'size="2" scramble="R" interaction="paint"',
    async (cube) => {
      const stage = cube.shadowRoot.querySelector('[part~=stage]');
      for (const key of ['g', 'Delete']) {
        stage.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, composed: true }));
        await cube.ready;
      }
    },
  ],
};

/** Runs in the page. Every event of a scenario, and what the element says at its end. */
export async function observe(attributes, script) {
  const TYPES = 'ready move change solved input scramble solution warning error'
    .split(' ')
    .map((name) => `cube-${name}`);
  const events = [];
  for (const type of [...TYPES, 'play', 'pause', 'ended']) {
    const note = ({ detail, bubbles, composed }) =>
      events.push({ type, bubbles, composed, detail });
    document.addEventListener(type, note, { capture: true });
  }
  await customElements.whenDefined('n-cube');
  document.body.innerHTML = `<n-cube view="net" playback-rate="50" ${attributes}></n-cube>`;
  const cube = document.querySelector('n-cube');
  const settled = () => cube.ready.then(() => new Promise((resolve) => setTimeout(resolve)));
  await settled();
  await script(cube);
  await settled();
  const READ = 'puzzle size state scramble alg position moves cursor scrambleMoves paused ended';
  const properties = Object.fromEntries(READ.split(' ').map((name) => [name, cube[name]]));
  // Wording may improve. Codes and offsets are the promise.
  const withoutWording = (key, value) => (/^(message|suggestion)$/.test(key) ? undefined : value);
  return JSON.parse(JSON.stringify({ events, properties }, withoutWording));
}

/** Runs in the page. The tag and the parts of everything that a page can style. */
export async function partsShown() {
  await customElements.whenDefined('n-cube');
  document.body.innerHTML = `<n-cube view="net" alg="R U // why" interaction="paint" mask="wrong"
    controls="playback scramble solve moves puzzle strategy file paint fullscreen"></n-cube>`;
  const cube = document.querySelector('n-cube');
  await cube.seek(1);
  await cube.ready;
  cube.shadowRoot.querySelector('[part~=file-toggle]').click();
  await cube.ready;
  const nodes = [...cube.shadowRoot.querySelectorAll('[part]')];
  return [
    ...new Set(nodes.flatMap((node) => [...node.part].map((one) => `${node.localName} ${one}`))),
  ];
}

/** Runs in the page. What an element with these attributes holds after loading the text. */
export async function reopen(attributes, text) {
  await customElements.whenDefined('n-cube');
  document.body.innerHTML = `<n-cube view="net" ${attributes}></n-cube>`;
  const cube = document.querySelector('n-cube');
  await cube.load(text);
  const { puzzle, position, scrambleMoves, moves, cursor, orientation } = cube;
  return { puzzle, position: String(position), scrambleMoves, moves, cursor, orientation };
}

/** Runs in the page. What an element with these attributes saves after these moves. */
export async function save(attributes, moves, format) {
  await customElements.whenDefined('n-cube');
  document.body.innerHTML = `<n-cube view="net" ${attributes}></n-cube>`;
  const cube = document.querySelector('n-cube');
  await cube.seek(1);
  await cube.move(moves);
  return cube.dump(format);
}
