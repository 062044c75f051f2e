import path from 'node:path';

const SOURCE = path.resolve(import.meta.dirname, '../../src');

/** The folders of `src/` that any file may import. */
const BASE = ['core', 'geometry', 'util'];

/** What each other folder may import, besides those and itself. */
const ALLOWED = {
  puzzles: ['notation', 'puzzles/shared'],
  'puzzles/square1': ['puzzles/cube'],
  workers: ['tables'],
  solvers: ['puzzles', 'search', 'workers', 'solvers/two-phase', 'solvers/shared'],
  'solvers/phased': ['solvers/three-phase'],
  registry: ['puzzles', 'solvers'],
  api: ['notation', 'puzzles', 'registry', 'workers'],
  scan: ['puzzles', 'workers'],
  player: ['notation'],
  element: ['api', 'registry', 'notation', 'player', 'input', 'render', 'scan', 'languages'],
  entries: [''],
};

/** Each subfolder of these stands alone, so that it can be its own lazy chunk. */
const SPLIT = ['puzzles', 'solvers'];

function unitOf(file) {
  const [folder, subfolder] = path.relative(SOURCE, file).split(path.sep);
  return { folder, unit: SPLIT.includes(folder) ? `${folder}/${subfolder}` : folder };
}

/** An ESLint rule that holds the layers of `docs/architecture.md`. */
export const importDirections = {
  meta: { type: 'problem', messages: { forbidden: '{{from}} may not import {{to}}.' } },
  create(context) {
    const from = unitOf(context.filename);
    const allowed = [
      ...BASE,
      from.unit,
      ...[from.folder, from.unit].flatMap((name) => ALLOWED[name] ?? []),
    ];
    function check({ source }) {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const to = unitOf(path.resolve(path.dirname(context.filename), source.value.split('?')[0]));
      if (allowed.some((name) => ['', to.folder, to.unit].includes(name))) return;
      const data = { from: from.unit, to: to.unit };
      context.report({ node: source, messageId: 'forbidden', data });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
