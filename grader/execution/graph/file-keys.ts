/** Files are told apart by as much of the end of their names as the code spells out. */

/** Stands for a file whose name is not known. */
export const ANY_FILE = "";

/** `out/Draws.csv` gives `draws.csv`, and `chain_%d.csv` gives `.csv`. Text with no ending names no file. */
export function fileKey(text: string): string | undefined {
  const end = text.split(/[\\/*?}\]]|%[\d.]*[a-z]/).at(-1) ?? "";
  return /\.[a-z]\w{0,7}$/i.test(end) ? end.toLowerCase() : undefined;
}

export const mayBeSameFile = (a: string, b: string): boolean => a.endsWith(b) || b.endsWith(a);
