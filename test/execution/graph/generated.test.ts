import fc from "fast-check";
import { expect, test } from "vitest";
import { inEach, open, read } from "../runner/support.ts";
import { filledIn, PROGRAMS } from "./programs.ts";

const PROGRAMS_PER_FILE = 30;

test.each(inEach(PROGRAMS))(
  "%s: a name has the value that the whole file gives it",
  async (ending, { head, preamble, goals, statements, answer }) => {
    const program = fc.tuple(
      fc.array(filledIn(statements), { minLength: 5, maxLength: 14, size: "max" }),
      filledIn(goals),
    );
    const file = fc.array(program, { minLength: PROGRAMS_PER_FILE, maxLength: PROGRAMS_PER_FILE });
    const property = fc.asyncProperty(fc.noBias(file), async (programs) => {
      const cells = programs.map(([body, goal], index) =>
        [preamble, ...body, answer(goal)].join("\n").replaceAll("@", `p${index}_`),
      );
      const names = cells.map((_, index) => `p${index}_answer`);
      const [whole, needed] = [{}, { wanted: { names } }].map((options) =>
        open(ending, [head, ...cells], options),
      );
      expect((await whole.load()).problems).toEqual([]);
      for (const [index, name] of names.entries())
        expect(await read(needed, name), cells[index]).toEqual(await read(whole, name));
      await Promise.all([whole.close(), needed.close()]);
    });
    await fc.assert(property, { numRuns: Number(process.env.GENERATED_FILES ?? 3), endOnFailure: true });
  },
);
