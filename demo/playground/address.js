/**
 * The page's address always holds the present setup, so a reload or a bookmark brings it back.
 * Earlier setups are earlier entries in the browser's history.
 */

import { SETUP_NAMES } from './setup.js';

/** Browsers refuse longer addresses. A longer setup is kept in `history.state` instead. */
export const MAX_LINK_LENGTH = 64_000;

export function linkTo(setup) {
  return new URL(`#${new URLSearchParams({ puzzle: 'cube', ...setup })}`, location.href).href;
}

/** The setup in the present history entry, if it has one. */
export function readAddress() {
  const parameters = new URLSearchParams(location.hash.slice(1));
  const entries = [...parameters].filter(([name]) => SETUP_NAMES.includes(name));
  return entries.length > 0 ? Object.fromEntries(entries) : history.state?.setup;
}

export function writeAddress(setup) {
  const link = linkTo(setup);
  if (link === location.href) return;
  const state = { hasCheckpoint: hasCheckpoint() };
  try {
    if (link.length <= MAX_LINK_LENGTH) history.replaceState(state, '', link);
    else history.replaceState({ ...state, setup }, '', location.pathname + location.search);
  } catch (error) {
    // Browsers limit the rate and the size of these writes. The next change tries again.
    console.warn('The address was not updated:', error);
  }
}

/** Keeps the present setup one step back in the history. */
export function addCheckpoint() {
  history.pushState({ ...history.state, hasCheckpoint: true }, '');
}

export const hasCheckpoint = () => history.state?.hasCheckpoint === true;
