import manifest from '../../dist/custom-elements.json';

export const [element] = manifest.modules[0].declarations;

function controlFor(type) {
  if (type === 'boolean' || type === 'number') return { control: type };
  if (!type.startsWith("'")) return { control: 'text' };
  return { control: 'select', options: type.split(' | ').map((word) => word.slice(1, -1)) };
}

/** A control for every attribute. */
export const argTypes = Object.fromEntries(
  element.attributes.map(({ name, description, type, default: standard }) => [
    name,
    {
      description,
      table: { type: { summary: type.text }, defaultValue: { summary: standard } },
      ...controlFor(type.text),
    },
  ]),
);

const code = (text) => `\`${text}\``;
const cell = (text) => text.replaceAll('|', '\\|').replaceAll('\n', ' ');

function table(headings, rows) {
  const lines = [headings, headings.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.map(cell).join(' | ')} |`).join('\n');
}

const glossary = (heading, entries) =>
  table(
    [heading, 'Description'],
    entries.map(({ name, description }) => [code(name), description]),
  );

function signature({ name, parameters = [] }) {
  const names = parameters.map(({ name }) => name);
  return code(`${name}(${names.join(', ')})`);
}

const properties = element.members.filter(({ kind, attribute }) => kind === 'field' && !attribute);
const methods = element.members.filter(({ kind }) => kind === 'method');

/** The manifest as Markdown tables. */
export const tables = {
  attributes: table(
    ['Attribute', 'Type', 'Default', 'Description'],
    element.attributes.map(({ name, type, default: standard, description }) => [
      code(name),
      type.text.split(' | ').map(code).join(' '),
      code(standard),
      description,
    ]),
  ),
  properties: table(
    ['Property', 'Type', 'Writable', 'Description'],
    properties.map(({ name, type, readonly, description }) => [
      code(name),
      code(type.text),
      readonly ? 'no' : 'yes',
      description,
    ]),
  ),
  methods: table(
    ['Method', 'Returns', 'Description'],
    methods.map((method) => [signature(method), code(method.return.type.text), method.description]),
  ),
  events: glossary('Event', element.events),
  colors: glossary('Property', element.cssProperties),
  parts: glossary('Part', element.cssParts),
};
