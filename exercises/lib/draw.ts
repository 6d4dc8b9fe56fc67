/** Random numbers for variants, short enough to print in a statement. */

/** From `least` to `most`, both included, with this many decimals. */
export function drawRounded(least: number, most: number, decimals = 0): number {
  const scale = 10 ** decimals;
  const [first, last] = [least, most].map((end) => Math.round(end * scale));
  return (first + Math.floor(Math.random() * (last - first + 1))) / scale;
}

/** The first draw that is fit for use. */
export function drawUntil<Drawn>(draw: () => Drawn, isFit: (drawn: Drawn) => boolean): Drawn {
  for (;;) {
    const drawn = draw();
    if (isFit(drawn)) return drawn;
  }
}
