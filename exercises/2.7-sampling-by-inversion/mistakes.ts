export const upperTail = "(x0 / theta)^a";
export const lowerLimitDropped = "-(x0 / theta)^a";
export const densityExponentKept = "1 - (x0 / theta)^(a + 1)";

export const quantileFromTheTop = (u: number, a: number, x0: number): number => x0 * u ** (-1 / a);
export const quantilePowerNotInverted = (u: number, a: number, x0: number): number => x0 * (1 - u) ** -a;

type Sampler = (n: number, a: number, x0: number) => number[];

const inverting =
  (transform: (u: number, a: number, x0: number) => number): Sampler =>
  (n, a, x0) =>
    Array.from({ length: n }, () => transform(Math.random(), a, x0));

const right = inverting(quantileFromTheTop);

export const shapePlusOne: Sampler = (n, a, x0) => right(n, a + 1, x0);
export const powerNotInverted = inverting(quantilePowerNotInverted);
export const powerOfWrongSign = inverting((u, a, x0) => x0 * u ** (1 / a));
export const scaleForgotten: Sampler = (n, a) => right(n, a, 1);
export const startsAtZero: Sampler = (n, a, x0) => right(n, a, x0).map((theta) => theta - x0);
export const sortedDraws: Sampler = (n, a, x0) => right(n, a, x0).sort((x, y) => x - y);
export const oneUniformReused: Sampler = (n, a, x0) => Array(n).fill(right(1, a, x0)[0]);

export const quantileNotApplied = (n: number): number[] => Array.from({ length: n }, () => Math.random());
export const uniformsOnAGrid = (n: number, quantile: (u: number) => number): number[] =>
  Array.from({ length: n }, (_, i) => quantile((i + Math.random()) / n));
