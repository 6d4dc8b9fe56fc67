export function example_posterior(a: number, b: number, n: number, k: number): { a: number; b: number } {
  return { a: a + k, b: b + n - k };
}

const posterior = example_posterior(1, 1, 10, 7);
export const example_next_heads = posterior.a / (posterior.a + posterior.b);
