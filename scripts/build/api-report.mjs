/** Writes out, from the built package, everything that a page or a program may depend on. */

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const ELEMENT = 'src/element';
const PART_NAMES = /\b(?:part="|part: '|part = [^']*'|menu\(\s*')([a-z -]+)/g;

const readJSON = (file) => JSON.parse(readFileSync(file, 'utf8'));
const section = (title, lines) => `## ${title}\n\n${lines.join('\n')}\n`;

const printer = ts.createPrinter({ removeComments: true });
const print = (node) =>
  printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^(export )?(declare )?/, '')
    .replace('    #private;\n', '')
    .replaceAll(/import\(".*?"\)\./g, '');

const isOurs = (node) =>
  !path.relative('dist/types', node.getSourceFile().fileName).startsWith('..');

/** A member that is keyed by a symbol which no entry exports is out of a consumer's reach. */
const isHidden = (node) => node.name !== undefined && ts.isComputedPropertyName(node.name);

function statementsOf(symbol, checker) {
  const isAlias = symbol.flags & ts.SymbolFlags.Alias;
  const { declarations = [] } = isAlias ? checker.getAliasedSymbol(symbol) : symbol;
  return declarations
    .filter((node) => isOurs(node) && !ts.isSourceFile(node))
    .map((node) => ts.findAncestor(node, ({ parent }) => ts.isSourceFile(parent)));
}

/** An alias's choices, if it is a set of strings. The registry behind them is not public. */
function choicesOf(node, checker) {
  const type = ts.isTypeAliasDeclaration(node) && checker.getTypeAtLocation(node.type);
  if (!type || !type.isUnion() || !type.types.every((one) => one.isStringLiteral())) {
    return undefined;
  }
  return type.types.map(({ value }) => `'${value}'`).sort();
}

/** These declarations, and all that they mention. */
function withMentioned(statements, checker) {
  const found = new Set(statements);
  function visit(node) {
    if (isHidden(node) || choicesOf(node, checker)) return;
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) for (const statement of statementsOf(symbol, checker)) found.add(statement);
    ts.forEachChild(node, visit);
  }
  for (const statement of found) visit(statement);
  return [...found];
}

function describeTypes(exports) {
  const entries = Object.entries(exports).filter(([, { types }]) => types);
  const program = ts.createProgram(
    entries.map(([, { types }]) => path.resolve(types)),
    {
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      lib: ['lib.es5.d.ts'],
      strict: true,
      types: [],
    },
  );
  const checker = program.getTypeChecker();
  const roots = [];
  const lines = entries.map(([entry, { types, default: script }]) => {
    const file = program.getSourceFile(path.resolve(types));
    const name = path.posix.join('n-cube', entry);
    if (!script) return `${name}: types only`;
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(file));
    roots.push(...symbols.flatMap((symbol) => statementsOf(symbol, checker)));
    const names = symbols.map((symbol) => symbol.name).sort();
    return `${name}: ${names.join(', ')}`;
  });
  const augmentations = program
    .getSourceFiles()
    .filter(isOurs)
    .flatMap(({ statements }) => statements.filter(ts.isModuleDeclaration));
  const declarations = withMentioned([...roots, ...augmentations], checker).map((node) => {
    const choices = choicesOf(node, checker);
    return choices ? `type ${node.name.text} = ${choices.join(' | ')};` : print(node);
  });
  return [section('Entries', lines), section('Declarations', declarations.sort())];
}

/** The manifest names each kind of part. A button's or a menu's own name is only in the source. */
function partsInSource() {
  const files = readdirSync(ELEMENT, { recursive: true }).filter((file) =>
    /(?<!test)\.ts$/.test(file),
  );
  const source = files.map((file) => readFileSync(path.join(ELEMENT, file), 'utf8')).join('\n');
  return [...source.matchAll(PART_NAMES)].flatMap(([, names]) => names.trim().split(' '));
}

function describeElement(manifest) {
  const [{ attributes, events, cssParts, cssProperties }] = manifest.modules[0].declarations;
  const names = (items) => items.map(({ name }) => name).sort();
  const attribute = ({ name, fieldName, default: standard }) =>
    `${name}: the property ${fieldName}, by default ${standard}`;
  return [
    section('Attributes', attributes.map(attribute).sort()),
    section('Events', names(events)),
    section('Parts', [...new Set([...names(cssParts), ...partsInSource()])].sort()),
    section('CSS properties', names(cssProperties)),
  ];
}

function describeCommand([name, script]) {
  const helpOf = (...command) =>
    execFileSync(process.execPath, [script, ...command, '--help'], { encoding: 'utf8' });
  const commands = /^Usage: \S+ (\S+)/.exec(helpOf())[1].split('|');
  const help = commands.map((command) => helpOf(command)).join('');
  return section(
    `The command ${name}`,
    help.match(/^Usage: .*|(-\w, )?--[\w-]+( [A-Z]+)?(?= {2})/gm),
  );
}

export function apiReport() {
  const { exports, customElements, bin } = readJSON('package.json');
  return [
    '# The public API. After a deliberate change, run `npm run api-report`.\n',
    ...describeTypes(exports),
    ...describeElement(readJSON(customElements)),
    ...Object.entries(bin).map(describeCommand),
  ].join('\n');
}
