export function coin_posterior(a: number, b: number, n: number, k: number): { a: number; b: number } {
  return { a: a + k, b: b + n - k };
}

const posterior = coin_posterior(1, 1, 10, 7);
export const coin_next_heads = posterior.a / (posterior.a + posterior.b);
