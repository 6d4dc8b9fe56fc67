/**
 * The star field is that of the Sobral plates (Dyson, Eddington and Davidson 1920). Every displacement is
 * simulated, with Einstein's deflection and a scale, rotation and offset drawn afresh for each plate.
 */
import { normalVariate, type Random } from "bayes-grader/reference";

const DEFLECTION = 1.75 / 19.8;
const NOISE_SD = 0.05;
const PLATES = ["I", "II", "III", "IV", "V", "VII", "VIII"];
const STARS = [
  { star: 11, x: -1.261, y: -0.16, ex: -0.587, ey: 0.036 },
  { star: 5, x: -0.16, y: -1.107, ex: -0.557, ey: -0.789 },
  { star: 4, x: 0.334, y: 0.472, ex: -0.186, ey: 1.336 },
  { star: 3, x: 0.348, y: 0.36, ex: -0.222, ey: 1.574 },
  { star: 6, x: 0.587, y: 1.099, ex: 0.08, ey: 0.726 },
  { star: 10, x: 0.86, y: 1.321, ex: 0.158, ey: 0.589 },
  { star: 2, x: 1.079, y: -0.328, ex: 1.54, ey: -0.156 },
];

/** The text of sobral_1919_plates.csv. */
export function simulatedPlates(random: Random): string {
  const draw = (mean: number, sd: number): number => normalVariate(random, mean, sd);

  const rows = PLATES.flatMap((plate) => {
    const [a, b, c] = [draw(0.15, 0.03), draw(0, 0.05), draw(0.35, 0.05)];
    const [d, e, f] = [draw(0.12, 0.05), draw(0.05, 0.03), draw(0.2, 0.05)];
    const [xZero, yZero] = [Number(draw(0, 1).toFixed(1)), Number(draw(0, 1).toFixed(1))];
    return STARS.map(({ star, x, y, ex, ey }) => {
      const dx = draw(a * x + b * y + c + DEFLECTION * ex, NOISE_SD);
      const dy = draw(d * x + e * y + f + DEFLECTION * ey, NOISE_SD);
      const numbers = [x, y, ex, ey, xZero + dx, yZero + dy, xZero, yZero];
      return [plate, star, ...numbers.map((number) => number.toFixed(3))];
    });
  });

  const columns = ["plate", "star", "x", "y", "Ex", "Ey", "Dx_raw", "Dy_raw", "Dx_zero", "Dy_zero"];
  return [columns, ...rows].map((cells) => `${cells.join(",")}\n`).join("");
}

export const variant = (): Record<string, string> => ({
  "sobral_1919_plates.csv": simulatedPlates(Math.random),
});
