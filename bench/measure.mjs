export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs `work`, and gives its result and how many milliseconds it took. */
export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, ms: performance.now() - start };
}

function cell(value) {
  if (typeof value !== 'number') return value ?? '–';
  const digits = Number.isInteger(value) || value >= 100 ? 0 : 2;
  return value.toLocaleString('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** Prints a Markdown table, ready for the manual. */
export function printTable(title, header, rows) {
  const line = (cells) => `| ${cells.map(cell).join(' | ')} |`;
  const lines = [line(header), line(header.map(() => '---')), ...rows.map(line)];
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}
