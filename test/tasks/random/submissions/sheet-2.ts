// Right answers to the random exercises, with no library.

const gauss = (mean: number, sd: number): number =>
  mean + sd * Math.sqrt(-2 * Math.log(Math.random())) * Math.cos(2 * Math.PI * Math.random());

export const samplePareto = (n: number, a: number, x0: number): Float64Array =>
  Float64Array.from({ length: n }, () => x0 * (1 - Math.random()) ** (-1 / a));

export function sampleBetaRejection(n: number, a: number, b: number): number[] {
  const logShape = (x: number): number => (a - 1) * Math.log(x) + (b - 1) * Math.log(1 - x);
  const peak = logShape((a - 1) / (a + b - 2));
  const draws: number[] = [];
  while (draws.length < n) {
    const x = Math.random();
    if (Math.log(Math.random()) < logShape(x) - peak) draws.push(x);
  }
  return draws;
}

export function sheepGibbs(_: number[], steps: number, [lambs, ...adults]: number[]): number[][] {
  const total = (values: number[]): number => values.reduce((a, b) => a + b, 0);
  const gamma = (shape: number): number =>
    total(Array.from({ length: shape }, () => -Math.log(Math.random())));
  const beta = (a: number, b: number): number => 1 / (1 + gamma(b) / gamma(a));
  const years = total(adults.map((count, year) => count * year));
  return Array.from({ length: steps }, () => [
    beta(1 + total(adults), 1 + lambs),
    beta(1 + years, 1 + total(adults.slice(0, -1))),
  ]);
}

export function gibbsBivariateNormal(
  [x, y]: number[],
  steps: number,
  rho: number,
): { x: number; y: number }[] {
  return Array.from({ length: steps }, () => {
    x = gauss(rho * y, Math.sqrt(1 - rho ** 2));
    y = gauss(rho * x, Math.sqrt(1 - rho ** 2));
    return { x, y };
  });
}

export const acceptanceProbability = (x: number, y: number, a: number, tau: number, sigma: number): number =>
  Math.min(1, Math.exp(((x * x - y * y) / 2) * (1 / sigma ** 2 - (1 - a * a) / tau ** 2)));

export function autoregressiveChain(
  x: number,
  steps: number,
  a: number,
  tau: number,
  sigma: number,
): number[] {
  return Array.from({ length: steps }, () => {
    const y = gauss(a * x, tau);
    if (Math.random() < acceptanceProbability(x, y, a, tau, sigma)) x = y;
    return x;
  });
}

export function mhKernel(target: number[], proposal: number[][]): number[][] {
  return proposal.map((row, i) => {
    const moves = row.map((q, j) => (i === j ? 0 : Math.min(q, (target[j] * proposal[j][i]) / target[i])));
    moves[i] = 1 - moves.reduce((a, b) => a + b);
    return moves;
  });
}
