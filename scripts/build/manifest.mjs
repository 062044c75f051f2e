/** Writes `dist/custom-elements.json`, from which editors and Storybook learn the public API. */

import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { create, ts as analyzerTs } from '@custom-elements-manifest/analyzer';
import ts from 'typescript';
import { importSource } from './import-source.mjs';

const INPUTS = 'src/element/properties.ts';
const ELEMENT = 'src/element/n-cube.ts';
const TAG = 'n-cube';

/** The documented members of the class in a file. The analyzer leaves out `@internal` ones. */
async function analyzeClass(file) {
  const text = await readFile(file, 'utf8');
  const source = analyzerTs.createSourceFile(file, text, analyzerTs.ScriptTarget.Latest, true);
  const [{ declarations }] = create({ modules: [source] }).modules;
  const declaration = declarations.find(({ kind }) => kind === 'class');
  const isPublic = ({ name, description }) => description && !name.startsWith('#');
  return { ...declaration, members: declaration.members.filter(isPublic) };
}

/** Each input's type with its aliases spelled out, since a reader cannot look them up. */
function readInputTypes() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  const program = ts.createProgram([INPUTS], { ...options, types: [], lib: ['lib.es2023.d.ts'] });
  const checker = program.getTypeChecker();
  const { members } = program.getSourceFile(INPUTS).statements.find(ts.isClassDeclaration);
  const flags = ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.NoTruncation;
  const textOf = (member) =>
    checker
      .typeToString(checker.getTypeAtLocation(member).getNonNullableType(), undefined, flags)
      .replaceAll('"', "'");
  return new Map(members.filter(({ name }) => name).map((one) => [one.name.text, textOf(one)]));
}

/** Attribute names and defaults are computed, so they are read by running the source. */
async function describeInputs() {
  const [{ members }, { ATTRIBUTES }, { DEFAULTS }] = await Promise.all([
    analyzeClass(INPUTS),
    importSource(INPUTS),
    importSource('src/element/state/inputs.ts'),
  ]);
  const types = readInputTypes();
  const defaults = { ...DEFAULTS, size: 3 };
  return [...ATTRIBUTES, [undefined, 'keymap']].map(([attribute, name]) => {
    const { description } = members.find((member) => member.name === name) ?? {};
    if (!description) throw new Error(`${name} in ${INPUTS} needs a doc comment.`);
    const field = { kind: 'field', name, description, type: { text: types.get(name) } };
    if (!attribute) return field;
    return { ...field, attribute, default: JSON.stringify(defaults[name]).replaceAll('"', "'") };
  });
}

/** Every property also takes text, but an attribute's type is what that text means. */
function attributeOf({ name, attribute, description, type, default: standard }) {
  const isParsed = /^(false|\d+)$/.test(standard);
  const text = isParsed ? type.text.replace('string | ', '') : type.text;
  return { name: attribute, fieldName: name, description, type: { text }, default: standard };
}

export async function buildManifest() {
  const inputs = await describeInputs();
  const element = await analyzeClass(ELEMENT);
  const declaration = {
    ...element,
    superclass: { name: 'LitElement', package: 'lit' },
    members: [...inputs, ...element.members],
    attributes: inputs.filter(({ attribute }) => attribute).map(attributeOf),
  };
  const path = 'dist/lib/index.js';
  const reference = { name: element.name, module: path };
  const exports = [
    { kind: 'js', name: element.name, declaration: reference },
    { kind: 'custom-element-definition', name: TAG, declaration: reference },
  ];
  const modules = [{ kind: 'javascript-module', path, declarations: [declaration], exports }];
  await mkdir('dist', { recursive: true });
  await writeFile(
    'dist/custom-elements.json',
    `${JSON.stringify({ schemaVersion: '1.0.0', modules }, null, 2)}\n`,
  );
}
