const LINE_WIDTH = 80;

const quote = (value) => `"${String(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;

/** An `<n-cube>` tag. `true` is a bare attribute, and an empty value is left out. */
export function cubeTag(attributes) {
  const written = Object.entries(attributes)
    .filter(([, value]) => value || value === 0)
    .map(([name, value]) => (value === true ? name : `${name}=${quote(value)}`));
  const oneLine = `<${['n-cube', ...written].join(' ')}></n-cube>`;
  if (oneLine.length <= LINE_WIDTH) return oneLine;
  return `<n-cube\n  ${written.join('\n  ')}\n></n-cube>`;
}
