const STORAGE_KEY = 'n-cube-timer';
const PUZZLE_NAMES = {
  pyraminx: 'Pyraminx',
  megaminx: 'Megaminx',
  skewb: 'Skewb',
  square1: 'Square-1',
  clock: 'Clock',
  fto: 'FTO',
};

const nameOf = ({ puzzle, size }) => PUZZLE_NAMES[puzzle] ?? `${size}×${size}`;
const seconds = (ms) => (ms / 1000).toFixed(2);

/** The times and the chosen puzzle. Where storage is blocked, they last until the page closes. */
let saved = { times: [] };

/** Reads afresh each time, since another tab may have added a time. */
function readSaved() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY));
    if (Array.isArray(stored?.times)) saved = stored;
  } catch {
    // The copy in memory serves.
  }
  return saved;
}

function save(changes) {
  saved = { ...readSaved(), ...changes };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(saved));
  } catch {
    // The copy in memory serves.
  }
}

/** Shows the list of times, and returns the function that adds one. */
function connectTimes(list, clearButton) {
  /** What Clear removed, until Undo brings it back or a new time is added. */
  let cleared = [];

  function show() {
    const { times } = readSaved();
    list.replaceChildren();
    for (const time of times.toReversed()) {
      const turns = `${time.turns} ${time.turns === 1 ? 'turn' : 'turns'}`;
      const row = list.appendChild(document.createElement('li'));
      row.textContent = `${nameOf(time)}: ${seconds(time.ms)} s, ${turns}`;
    }
    clearButton.textContent = cleared.length > 0 ? 'Undo' : 'Clear';
    clearButton.hidden = times.length + cleared.length === 0;
  }

  clearButton.addEventListener('click', () => {
    const { times } = readSaved();
    const isUndo = cleared.length > 0;
    save({ times: isUndo ? [...cleared, ...times] : [] });
    cleared = isUndo ? [] : times;
    show();
  });
  show();

  return (time) => {
    save({ times: [...readSaved().times, time] });
    cleared = [];
    show();
  };
}

/** Runs the timer whose markup is inside `root`. */
export async function startTimer(root) {
  const cube = root.querySelector('n-cube');
  const byId = (id) => root.querySelector(`#${id}`);
  const addTime = connectTimes(byId('times'), byId('clear'));

  /** Attempts by scramble, so that a time is only ever logged for the scramble that was solved. */
  const attempts = new Map();
  const attempt = () => attempts.get(cube.scrambleMoves);
  const isRunning = () => attempt()?.start !== undefined && !attempt().outcome;

  let frame;
  function showClock() {
    cancelAnimationFrame(frame);
    const ms = isRunning() ? performance.now() - attempt().start : (attempt()?.ms ?? 0);
    byId('clock').textContent = seconds(ms);
    if (isRunning() && cube.isConnected) frame = requestAnimationFrame(showClock);
  }

  function show() {
    const current = attempt();
    const state = current?.outcome ?? (isRunning() ? 'Solving' : current ? 'Ready' : 'Scrambling…');
    // A live region announces every write, even of the same text.
    if (byId('state').textContent !== state) byId('state').textContent = state;
    byId('scramble').textContent = current?.scramble ?? '';
    byId('scramble').className = cube.puzzle;
    showClock();
  }

  function addAttempt(scramble) {
    if (scramble && !attempt()) attempts.set(cube.scrambleMoves, { scramble, turns: 0 });
    save({ puzzle: cube.puzzle, size: cube.size });
    show();
  }

  function countMove({ detail, timeStamp }) {
    const current = attempt();
    if (!current || current.outcome) return;
    if (detail.source === 'playback') current.outcome = 'Not timed: the solver helped';
    // Turning the whole puzzle is only looking.
    if (detail.isRotation) return;
    current.start ??= timeStamp;
    current.turns++;
  }

  function finish({ timeStamp }) {
    if (!isRunning()) return;
    const current = attempt();
    current.ms = timeStamp - current.start;
    current.outcome = 'Solved. Scramble to go again';
    addTime({ puzzle: cube.puzzle, size: cube.size, ms: current.ms, turns: current.turns });
    show();
  }

  const { puzzle, size } = readSaved();
  if (puzzle) Object.assign(cube, { puzzle, size });
  await customElements.whenDefined('n-cube');
  cube.addEventListener('cube-scramble', ({ detail }) => addAttempt(detail.moves));
  cube.addEventListener('cube-move', countMove);
  cube.addEventListener('cube-change', show);
  cube.addEventListener('cube-solved', finish);
  // The first scramble may have arrived before there was a listener for it.
  addAttempt(cube.scrambleMoves);
}
