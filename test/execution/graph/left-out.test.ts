import { expect, test } from "vitest";
import { inEach, open, read } from "../runner/support.ts";

/** Every statement that `answer` does not need would raise. */
const WORK = {
  py: `import random, statistics
data = [1, 2]
def chain(n):
    out = []
    for _ in range(n):
        out.append(random.random() * data[0] / (n - 9))
    return out
other = chain(9)
print(statistics.mean(other), 1 / 0)
draws = chain(9)
draws = chain(10)
alias = draws
alias.append(0)
answer = len(draws)`,
  R: `data <- c(1, 2)
chain <- function(n) { stopifnot(n > 9); data[1] <- 0; runif(n) }
other <- chain(9)
hist(other); quantile(data, 9)
draws <- chain(10)
copy <- draws
copy[[1]] <- stop("no")
draws[11] <- 0
answer <- length(draws)`,
  ts: `const data = [1, 2];
function chain(n: number) { return Array.from({ length: (n - 9.5) * 20 }, () => Math.random() * data[0]); }
const other = chain(Infinity);
console.log(other.absent.absent);
const draws = chain(10);
for (const alias of [draws]) alias.push(0);
const answer = draws.length;`,
};

test.each(inEach(WORK))(
  "%s: another chain, and what only looks at values, are left out",
  async (ending, code) => {
    const [whole, needed] = [{}, { wanted: { names: ["answer"] } }].map((options) =>
      open(ending, code, options),
    );
    expect((await whole.load()).problems.length).toBeGreaterThan(1);
    expect((await needed.load()).problems).toEqual([]);
    expect(await read(needed, "answer")).toBe(11);
  },
);

test.each(
  inEach({
    py: "import random\na = random.random()\nb = random.random()",
    R: "a <- runif(1)\nb <- runif(1)",
    js: "a = Math.random()\nb = Math.random()",
  }),
)("%s: a name draws the same numbers whichever others are wanted", async (ending, code) => {
  const [alone, both] = [["b"], ["a", "b"]].map((names) => open(ending, code, { wanted: { names } }));
  expect(await read(alone, "b")).toBe(await read(both, "b"));
  expect(await read(both, "a")).not.toBe(await read(both, "b"));
});

test("js: compound assignments may be nested deeply", async () => {
  const code = `let a = 0, b = 1;\n${"a += ".repeat(40)}b;\nconst answer = a;\nnull.absent;`;
  const program = open("js", code, { wanted: { names: ["answer"] } });
  expect((await program.load()).problems).toEqual([]);
  expect(await read(program, "answer")).toBe(1);
});
