import { runChain, stretchFactor } from "bayes-grader/reference";

const withPower = (power) => (logTarget, start, steps) =>
  runChain(start, steps, (previous) => {
    const walkers = [...previous];
    for (const [k, x] of previous.entries()) {
      const partner = walkers.toSpliced(k, 1)[Math.floor(Math.random() * (walkers.length - 1))];
      const z = stretchFactor(Math.random());
      const y = partner.map((c, i) => c + z * (x[i] - c));
      if (Math.random() < z ** power(x.length) * Math.exp(logTarget(y) - logTarget(x))) walkers[k] = y;
    }
    return walkers;
  });

export const noVolumeFactor = withPower(() => 0);
export const powerD = withPower((d) => d);
export const neverMoves = (_, start, steps) => Array(steps).fill(start);
