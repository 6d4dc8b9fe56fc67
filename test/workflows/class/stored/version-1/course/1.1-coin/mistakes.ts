export function tosses_for_tails(a: number, b: number, n: number, k: number): { a: number; b: number } {
  return { a: a + k, b: b + n };
}

export const observed_frequency = 7 / 10;
