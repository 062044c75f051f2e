/** Licence notices for the packages whose code a build really holds. */

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { editCode } from './syntax-tree.mjs';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function readPackage(folder) {
  const read = (file) => readFileSync(path.join(folder, file), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to quote.`);
  const text = read(file).replaceAll('\r\n', '\n').trim();
  return { name, version, license, text, copyright: /^\s*(Copyright.*)/m.exec(text)?.[1] ?? name };
}

function packagesOf(files) {
  const folders = files.flatMap(
    (file) => PACKAGE_FOLDER.exec(path.resolve(file).replaceAll(path.sep, '/'))?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map(readPackage);
}

/** One comment for each copyright, in the form that a consumer's bundler keeps. */
export function licenceComments(files) {
  const comments = packagesOf(files).map(
    ({ license, copyright }) => `/*! @license ${license} ${copyright} */\n`,
  );
  return [...new Set(comments)].join('');
}

/** Marks each chunk that holds others' code, and emits their licences in full. */
export function licenceNotices() {
  const filesIn = (context, { modules }) =>
    Object.entries(modules)
      .filter(([, { renderedLength }]) => renderedLength > 0)
      .flatMap(([id]) => context.getModuleInfo(id).meta.embedded ?? id.replace('\0', ''));
  return {
    name: 'licence-notices',
    renderChunk(code, chunk) {
      const comments = licenceComments(filesIn(this, chunk));
      // The command's `#!` line must stay first.
      const start = /^#!.*\n/.exec(code)?.[0].length ?? 0;
      return comments ? editCode(code, (text) => text.appendLeft(start, comments)) : null;
    },
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      const notices = packagesOf(chunks.flatMap((chunk) => filesIn(this, chunk))).map(
        ({ name, version, text }) => `===== ${name} ${version} =====\n\n${text}\n`,
      );
      const source = ['This build holds code from these packages.\n', ...notices].join('\n');
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.txt', source });
    },
  };
}
