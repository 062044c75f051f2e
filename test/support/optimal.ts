import cases from '../cases/optimal.json';

export const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

/** The scrambles whose shortest solutions are known to have this length. */
export function scramblesOfLength(length) {
  return cases.filter(({ optimal }) => optimal === length).map(({ scramble }) => scramble);
}
