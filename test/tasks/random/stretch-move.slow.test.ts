/** Exercise 5.5 asks for one method, in any order of updates. */
import { describe, expect, test } from "vitest";
import { marked } from "../../support/grade.ts";
import { hasPython } from "../../support/needs.ts";

const SERIAL = "[[k] for k in range(n)]";

/** The walkers of a group move together, against the others or against `partners`. */
const sampler = ({ groups = SERIAL, partners = "np.delete(w, group, 0)", a = 2, stored = "w.copy()" }) => `
import numpy as np
def stretch_ensemble(log_target, x0, n_steps):
    w = np.array(x0, float)
    n, d = w.shape
    heights, chain = [log_target(x) for x in w], []
    for _ in range(n_steps):
        old = w.copy()
        for group in ${groups}:
            partners = ${partners}
            for k in group:
                c = partners[np.random.randint(len(partners))]
                z = ((${a} - 1) * np.random.rand() + 1) ** 2 / ${a}
                y = c + z * (w[k] - c)
                height = log_target(y)
                if np.log(np.random.rand()) < (d - 1) * np.log(z) + height - heights[k]:
                    w[k], heights[k] = y, height
        chain.append(${stored})
    return chain
`;

async function verdictOn(code) {
  const { tasks } = await marked("5.5", { "exercise-5.5.py": code }, "--task", "stretch_ensemble");
  return tasks.stretch_ensemble;
}

describe.skipIf(!hasPython())("the stretch move", { timeout: 60_000 }, () => {
  test.each([
    ["from the last walker to the first", { groups: `${SERIAL}[::-1]` }],
    ["in two halves", { groups: "np.split(np.arange(n), 2)" }],
    [
      "in random halves, stored in single precision",
      { groups: "np.split(np.random.permutation(n), 2)", stored: "w.astype(np.float32)" },
    ],
  ])("passes %s", async (_, variant) => {
    expect((await verdictOn(sampler(variant))).status).toBe("pass");
  });

  test.each([
    ["stale-partners", { partners: "np.delete(old, group, 0)" }],
    ["stretch-too-narrow", { a: 1.8 }],
    ["stretch-too-wide", { a: 2.5 }],
  ])("fails with %s", async (mistake, variant) => {
    expect(await verdictOn(sampler(variant))).toMatchObject({ status: "fail", mistake });
  });

  test("takes its arguments by name", async () => {
    const code = sampler({}).replace("(log_target, x0, n_steps)", "(x0, n_steps, *, log_target)");
    expect((await verdictOn(code)).status).toBe("pass");
  });
});
