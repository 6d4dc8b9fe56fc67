/** Text that cannot steer a terminal or reorder a line: control and direction characters show as escapes. */
export const plainText = (text: string): string =>
  text
    .replace(/\t/g, "  ")
    .replace(
      /(?!\n)[\p{Cc}\p{Bidi_Control}]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );

export const plainLine = (text: string): string => plainText(text.replace(/\r?\n/g, " "));

/** GitHub Actions obeys a line of its log that starts with `::`, or that holds `##[`. */
export const inertInLogs = (text: string): string =>
  text.replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
