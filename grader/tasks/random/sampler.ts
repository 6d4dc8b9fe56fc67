import { exactCounts, exactRegions, pairedCounts } from "./distribution-counts.ts";
import { randomJudge } from "./judge.ts";
import type { Examine } from "./round.ts";
import { coinsFromTarget, coinsFromTwins, serialCounts } from "./serial-counts.ts";
import type { Path } from "./step-counts.ts";
import { buildTarget } from "./target.ts";
import { inCoordinate, type Wording } from "./wording.ts";

/** Right draws follow the target, or else the solution's, and say nothing about each other. */
const examineDraws: Examine = ({ target: named, coordinates }, paths, twins, random) => {
  const words: Wording = { points: "your draws", coordinates };
  const target = named && buildTarget(named);
  const [points, twinPoints] = [paths, twins ?? []].map((calls) => calls.flatMap(({ states }) => states));
  const serial = coordinates.flatMap((_, i) => {
    const series = (calls: Path[]): number[][] => calls.map(({ states }) => states.map((point) => point[i]));
    const coins = target
      ? coinsFromTarget(series(paths), target.marginals[i])
      : coinsFromTwins(series(paths), series(twins ?? []), random);
    return coins.flatMap((each) => serialCounts(each, inCoordinate(words, i)));
  });
  const spread = target
    ? exactCounts(points, exactRegions(target, words))
    : pairedCounts(points, twinPoints, words);
  return { points, twinPoints, counts: [...spread, ...serial] };
};

export const samplerJudge = randomJudge(examineDraws);
