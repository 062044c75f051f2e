/** Runs in a page: random calls on an element, checked against a model of the documented rules. */
export async function startSoak({ loadPuzzle }, seed) {
  let state = seed;
  const random = (bound) =>
    Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * bound);
  const pick = (choices) => choices[random(choices.length)];
  const split = (text) => text.split(/\s+/).filter(Boolean);

  const VOCABULARY = {
    cube: "R U' F2 L D B' x y",
    pyraminx: "U L' R B u r'",
    skewb: "U L' R B",
    megaminx: "U R++ D-- F'",
    clock: 'UR1+ D3- ALL2+ y2',
  };
  const LOOKS = {
    view: ['3d', 'net', 'net', 'sideways', null],
    mask: ['cross', 'oll', 'nonsense', null],
    stickers: ['worn', 'none', null],
    orientation: ['z2', null],
    camera: ['10 10', 'far', null],
    controls: ['', 'playback moves file', null],
    interaction: ['orbit', 'none', null],
    'playback-rate': ['1', '40', '-1'],
    hints: ['', null],
  };

  const cube = document.body.appendChild(document.createElement('n-cube'));
  cube.style.width = '64px';
  const inputs = { puzzle: 'cube', size: 3, scramble: '', alg: '' };
  const expected = { moves: [], cursor: 0 };
  let puzzle = await loadPuzzle('cube');
  const pending = new Set();
  const unexpected = [];

  const someMoves = () =>
    Array.from({ length: 1 + random(4) }, () => pick(split(VOCABULARY[inputs.puzzle]))).join(' ');
  const clamped = (cursor) => Math.max(0, Math.min(cursor, expected.moves.length));
  const insert = (text) =>
    expected.moves.splice(expected.cursor, Infinity, ...split(puzzle.expand(text)));
  const rebuilt = () =>
    Object.assign(expected, { moves: split(puzzle.expand(inputs.alg)), cursor: 0 });

  /** Leaves a promise running, to be sure later that it settled in an allowed way. */
  function leave(promise, ...allowed) {
    const settled = promise.catch((error) => {
      if (!allowed.includes(error.name) && !allowed.includes(error.code)) {
        unexpected.push(String(error));
      }
    });
    pending.add(settled);
    settled.then(() => pending.delete(settled));
  }

  // These three happen in the element's own time, so the model hears of them.
  cube.addEventListener(
    'cube-solution',
    ({ detail: { solution } }) => solution.moves && insert(solution.moves),
  );
  cube.addEventListener(
    'cube-move',
    ({ detail }) => detail.source === 'playback' && expected.cursor++,
  );
  cube.addEventListener(
    'cube-scramble',
    ({ detail }) => ((inputs.scramble = detail.moves), rebuilt()),
  );

  function setInputs(changes) {
    const isNew = Object.entries(changes).some(([name, value]) => inputs[name] !== value);
    Object.assign(inputs, changes);
    Object.assign(cube, changes);
    if (isNew) rebuilt();
  }

  const ACTIONS = [
    () => {
      const moves = someMoves();
      insert(moves);
      expected.cursor = expected.moves.length;
      leave(cube.move(moves, { animate: random(2) === 0 }));
    },
    () => leave(cube.move('R Q?'), 'invalid-move'),
    () => ((expected.cursor = clamped(expected.cursor - 1)), leave(cube.undo())),
    () => ((expected.cursor = clamped(expected.cursor + 1)), leave(cube.redo())),
    () => {
      const index = random(12) - 2;
      expected.cursor = clamped(index);
      cube.cursor = index;
    },
    () => {
      if (cube.paused && expected.cursor === expected.moves.length) expected.cursor = 0;
      leave(cube.play());
      leave(cube.finished);
    },
    () => cube.pause(),
    () => (rebuilt(), leave(cube.reset())),
    () => setInputs({ [pick(['alg', 'scramble'])]: someMoves() }),
    () => {
      const name = pick(Object.keys(LOOKS));
      const value = pick(LOOKS[name]);
      if (value === null) cube.removeAttribute(name);
      else cube.setAttribute(name, value);
    },
    () => leave(cube.solve({ timeMs: pick([0, 0, 60_000]), play: random(2) === 0 }), 'AbortError'),
    () => leave(cube.randomize({ length: 8, seed: random(99) }), 'AbortError'),
    () => cube.cancelSolve(),
    () => (cube.isConnected && random(3) === 0 ? cube.remove() : document.body.append(cube)),
    () => leave(cube.ready),
    () => leave(pick([() => cube.dump(), () => cube.toSVG({ view: 'net', mask: null })])()),
    () => new Promise((resolve) => setTimeout(resolve, random(12))),
    async () => {
      if (random(8) > 0) return;
      const [id, size] = [pick(Object.keys(VOCABULARY)), 2 + random(4)];
      puzzle = await loadPuzzle(id, { size });
      setInputs({ puzzle: id, size, scramble: '', alg: '' });
      await cube.ready;
    },
  ];
  Object.assign(cube, inputs);

  /** Resolves with what went wrong, once every promise that it started has settled. */
  window.soak = async (steps) => {
    for (let step = 0; step < steps && unexpected.length === 0; step++) {
      const action = pick(ACTIONS);
      await action();
      const done = expected.moves.slice(0, expected.cursor).join(' ');
      const wanted = [
        puzzle.solved().apply(inputs.scramble).apply(done),
        expected.moves.join(' '),
        expected.cursor,
      ].join();
      const actual = [cube.position, cube.moves, cube.cursor].join();
      if (actual !== wanted) unexpected.push(`After ${action}: ${actual} is not ${wanted}`);
    }
    cube.cancelSolve();
    cube.pause();
    await Promise.all(pending);
    return unexpected;
  };
}
