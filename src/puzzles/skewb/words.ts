/** Sarah's and Rubikskewb's notations: capitals are the top corners, and small letters the bottom. */

import { once } from '../../util/once.js';
import { readSheetLetter, searchOfMoves, SHEET_ADVICE, type Words } from '../shared/cut/words.js';

/** The letters that the WCA gives to other corners. */
const CAPITALS = { R: 'UR', B: 'U', L: 'UL' };
const SLEDGEHAMMER = "UR' F UR F'";
const HEDGESLAMMER = "F UR' F' UR";
const OWN_LETTERS = {
  ...{ f: 'D', r: 'R', b: 'B', l: 'L' },
  ...{ S: SLEDGEHAMMER, s: SLEDGEHAMMER, H: HEDGESLAMMER, h: HEDGESLAMMER },
};

const hasStandardName = searchOfMoves(/[UDv]/g);
/** No WCA scramble or solver's answer has these. */
const hasSheetHabit = searchOfMoves(/[FSHfrblshxyz]/g);
/** No algorithm is shorter than a sledgehammer, and no scramble than seven moves. */
const isAlgorithmLong = searchOfMoves(/[FRBL]/g, 4);
const isScrambleLong = searchOfMoves(/[RBL]/g, 7);

export const words: Words = (scanner) => {
  const isStandard = once(() => hasStandardName(scanner.text));
  const looksLikeSheet = once(() => hasSheetHabit(scanner.text) && isAlgorithmLong(scanner.text));
  const looksLikeScramble = once(
    () => !hasSheetHabit(scanner.text) && isScrambleLong(scanner.text),
  );
  return () => {
    const start = scanner.offset;
    const own = readSheetLetter(scanner, OWN_LETTERS);
    if (own && isStandard()) {
      scanner.fail(start, "is a sheet's move, in a text with U or D", 'Use one notation.');
    }
    if (own || !(scanner.text.charAt(start) in CAPITALS)) return own;
    const isSheet = scanner.dialect === 'sheet';
    // No sheet has `U`, so a WCA scramble can stand beside a sheet's algorithm.
    if (isStandard()) return undefined;
    scanner.offset++;
    if (isSheet && looksLikeScramble()) {
      const advice = 'For a WCA scramble, set notation to “sign”.';
      scanner.warn(start, 'scramble', "is read as a sheet's top corner", advice);
    } else if (!isSheet && looksLikeSheet()) {
      scanner.warn(start, 'sheet', "is read as the WCA's bottom corner", SHEET_ADVICE);
    }
    scanner.offset = start;
    return isSheet ? readSheetLetter(scanner, CAPITALS) : undefined;
  };
};
