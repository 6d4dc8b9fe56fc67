import { expect, test } from "vitest";
import { formulaJudge } from "../../../grader/tasks/formula/judge.ts";

const saying = (value) => ({ read: async () => ({ value }) });
const x = { type: "real", min: -1, max: 1 };

async function verdictOn(answer, solution, { mistake = "x + 7", ...fields } = {}) {
  const task = { symbols: { x }, mistakes: { slip: "A slip." }, ...fields };
  const author = { solution: async () => saying(solution), mistake: async () => saying(mistake) };
  return formulaJudge.judge({
    task,
    prepared: await formulaJudge.prepare(task, author),
    subject: saying(answer),
  });
}

test.each([
  ["-x for x < 0; x for x > 0", "abs(x)", "pass"],
  ["x if x > 0.3 else -x", "abs(x)", "fail"],
  ["x^2 for x > -0.8", "x^2", "fail"],
  ["0.333 x", "x / 3", "pass"],
  ["0.33 x", "x / 3", "fail"],
])("%s for %s: %s", async (answer, solution, status) => {
  expect((await verdictOn(answer, solution)).status).toBe(status);
});

test("a rounded constant passes up to a factor too", async () => {
  const verdict = await verdictOn("5 exp(0.333 x)", "exp(x / 3)", { up_to_constant_in: ["x"] });
  expect(verdict.status).toBe("pass");
});

test("a rounding that also fits a named mistake does not pass", async () => {
  const verdict = await verdictOn("3.14 x", "pi x", { mistake: "22 x / 7" });
  expect(verdict).toMatchObject({ status: "fail", mistake: "slip" });
});

test("text that is no formula is unreadable, not wrong", async () => {
  expect(await verdictOn("x +", "x")).toMatchObject({ status: "error", cause: "unreadable" });
});

test("an author may not give one symbol another's name", async () => {
  const paths = [];
  const symbols = { x: { ...x, also: ["y", "x_{0}"] }, y: x };
  for await (const [path] of formulaJudge.breaches({ symbols })) paths.push(path);
  expect(paths).toEqual([["symbols", "x", "also"]]);
});
