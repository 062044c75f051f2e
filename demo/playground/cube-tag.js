const LINE_WIDTH = 80;

const quote = (value) => `"${String(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;

/** A record's attributes, without those whose value is empty. */
export const attributeEntries = (attributes) =>
  Object.entries(attributes).filter(([, value]) => value || value === 0);

/** An `<n-cube>` tag. `true` is a bare attribute. */
export function cubeTag(attributes) {
  const written = attributeEntries(attributes).map(([name, value]) =>
    value === true ? name : `${name}=${quote(value)}`,
  );
  const oneLine = `<${['n-cube', ...written].join(' ')}></n-cube>`;
  if (oneLine.length <= LINE_WIDTH) return oneLine;
  return `<n-cube\n  ${written.join('\n  ')}\n></n-cube>`;
}
