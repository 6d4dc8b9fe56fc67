import { expect, test } from "vitest";
import { fullVersion, SHORT_VERSIONS, shortVersion } from "./short-versions.ts";

test.each(Object.entries(SHORT_VERSIONS))(
  "each chain length of %s is set in one place, and is replaced in the short version",
  (exercise, { file, replacements }) => {
    for (const [long, short] of Object.entries(replacements)) {
      const occurrences = (text, setting) => text.match(new RegExp(`\\b${setting}\\b`, "g"))?.length ?? 0;
      expect(occurrences(fullVersion(exercise)[file], long)).toBe(1);
      expect(occurrences(shortVersion(exercise)[file], long)).toBe(0);
      expect(occurrences(shortVersion(exercise)[file], short)).toBe(1);
    }
  },
);
