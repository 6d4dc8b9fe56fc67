/** Where the bracket that is open at `from` closes, if it does. Only the `pairs` count as brackets, and they may mix. */
export function closingBracket(text: string, from: number, pairs = "()[]{}"): number | undefined {
  for (let at = from, depth = 1; at < text.length; at++) {
    const place = pairs.indexOf(text[at]);
    if (place >= 0) depth += place % 2 === 0 ? 1 : -1;
    if (depth === 0) return at;
  }
  return undefined;
}
