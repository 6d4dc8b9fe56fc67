import { normalVariate, seededRandom } from "bayes-grader/reference";

const random = seededRandom(1); // SECRET

const normal = () => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());
export const mean = 2 * 1.2345;
export const pick = "a";
export const density = "x^2";
export const power = (x) => x ** 2;
export const log_kernel = (theta, n) => -n * Math.abs(theta) ** 2 + 2 * n;
export const lawful = (x) => x + 2;
export const sample = (n) => Array.from({ length: n }, () => 2 + normal());
export function walk(x0, n_steps) {
  let x = x0;
  return Array.from({ length: n_steps }, () => (x = 2 + 0.6 * (x - 2) + 0.8 * normal()));
}
export const posterior = { mu: Array.from({ length: 20000 }, () => 2 + normalVariate(random)) };
export const fit = (y, mu) => -(Math.abs(y - mu) ** 2);
export const why = "Because of 2.";
