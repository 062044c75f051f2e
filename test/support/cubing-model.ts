import { puzzles } from 'cubing/puzzles';

/** Whether moves leave the `cubing` package's model of a puzzle solved, held as it started. */
export async function solvesInCubing(id: string, moves: string): Promise<boolean> {
  const solved = (await puzzles[id].kpuzzle()).defaultPattern();
  // It tracks the twist of centres, which no sticker shows.
  const visible = ({ patternData }) =>
    JSON.stringify({ ...patternData, CENTERS: patternData.CENTERS?.pieces });
  return visible(solved.applyAlg(moves)) === visible(solved);
}
