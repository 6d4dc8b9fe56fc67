export const negated = -2 * 1.2345;
export const fourth = (x) => x ** 4;
export const stuck = (x0, n) => Array.from({ length: n }, (_, step) => x0 + step + Math.random());
export const laplace = (y, mu) => -Math.abs(y - mu);
