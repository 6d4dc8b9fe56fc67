const normal = (): number =>
  Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());

export const posterior = (a: number, n: number, k: number) => ({ heads: a + k, tails: a + n - k });
export const first_row_doubled = ([first, second]: number[][]) => [first.map((x) => 2 * x), second];
export const treated_total = (data: { y: number; group: string }[]) =>
  data.reduce((sum, { y, group }) => sum + (group === "treated" ? y : 0), 0);
export const total = 10;
export const area = 6;
export const spread = 0.5;
export const larger = "b";
export const variance = "p * (1 - p)";
export const waits = (n: number, rate: number) =>
  Array.from({ length: n }, () => -Math.log(1 - Math.random()) / rate);

export function walk(log_target: (x: number[]) => number, x0: number[], n_steps: number, step_size: number) {
  let x = x0;
  return Array.from({ length: n_steps }, () => {
    const proposal = x.map((coordinate) => coordinate + step_size * normal());
    if (Math.log(Math.random()) < log_target(proposal) - log_target(x)) x = proposal;
    return x;
  });
}

export const normal_draws = () => Array.from({ length: 40_000 }, () => [normal(), 5 + normal()]);
export const rate_model = (count: number, rate: number) => count * Math.log(rate) - 3 * rate;
