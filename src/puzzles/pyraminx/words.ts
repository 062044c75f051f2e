import { readSheetLetter, type Words } from '../shared/cut/words.js';

/** The sledgehammer and the hedgeslammer. */
const TRIGGERS = { S: "R' L R L'", H: "L R' L' R" };

export const words: Words = (scanner) => () => readSheetLetter(scanner, TRIGGERS);
