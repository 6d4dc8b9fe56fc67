/** How a character changes the depth of brackets. Kinds may mix, as in the interval `[0, 1)`. */
export function bracketStep(character: string): number {
  if ("([{".includes(character)) return 1;
  return ")]}".includes(character) ? -1 : 0;
}

/** The text with its brackets and all inside them turned to `#`, so that only outer separators show. */
export function outerLevel(text: string): string {
  let depth = 0;
  return text.replace(/[()[\]{}]|[^()[\]{}]+/g, (part) => {
    const step = bracketStep(part[0]);
    depth = Math.max(0, depth + step);
    return depth > 0 || step !== 0 ? "#".repeat(part.length) : part;
  });
}

/** Splits at the matches of a global `separator` outside brackets. Parts are trimmed; an empty last one is dropped. */
export function splitOuter(text: string, separator: RegExp, outer: string = outerLevel(text)): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const match of outer.matchAll(separator)) {
    parts.push(text.slice(start, match.index).trim());
    start = match.index + match[0].length;
  }
  const last = text.slice(start).trim();
  return last ? [...parts, last] : parts;
}
