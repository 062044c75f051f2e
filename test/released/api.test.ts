import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { apiReport } from '../../scripts/build/api-report.mjs';

/** The names that one line of a report promises, given the section and the declaration it is in. */
function promisesOf(line, section, owner) {
  if (section === 'Entries') {
    const [entry, names] = line.split(': ');
    return names.split(', ').map((name) => `${entry} exports ${name}`);
  }
  if (section !== 'Declarations') return [`${section}: ${line}`];
  const member = /^ +(?:readonly |static |get |set )*('[\w-]+'|\w+)\??[:(]/.exec(line)?.[1];
  return owner && member ? [`${owner}.${member}`] : [];
}

function promisesIn(report) {
  let section, owner;
  return report.split('\n').flatMap((line) => {
    if (/^\w/.test(line)) owner = /^(?:abstract class|class|interface) (\w+)/.exec(line)?.[1];
    if (line.startsWith('## ')) section = line.slice(3);
    return /^(#|$|Usage)/.test(line) ? [] : promisesOf(line, section, owner);
  });
}

test('every released export, member, attribute, event, part, property and flag remains', () => {
  const released = promisesIn(readFileSync('test/released/v1/api-report.txt', 'utf8'));
  const present = new Set(promisesIn(apiReport()));
  expect(released).toEqual(
    expect.arrayContaining(['n-cube/core exports Cube', 'NCube.randomize', 'Parts: swatch']),
  );
  expect(released.filter((promise) => !present.has(promise))).toEqual([]);
});
