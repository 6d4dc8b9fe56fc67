import fc from "fast-check";
import { expect, test } from "vitest";
import { filledIn, PROGRAMS } from "../graph/programs.ts";
import { inEach, open, read } from "../runner/support.ts";

/** Statements whose values come from a data file, from the seed, or from a line above or beside their first. */
const FURTHER = {
  py: [
    "N = int(open('data.txt').read())",
    "N = int(np.loadtxt('da' + 'ta.t' + 'xt'))",
    "N = int(np.random.randint(1000))",
    "N = int(np.random.default_rng().integers(1000))",
    // § stands for a decorator's own sign.
    "§(lambda f: lambda: K)\ndef @g(): return 0",
    "N = (M +\n  K); M = 0",
  ],
  R: ["N <- scan('data.txt', quiet = TRUE)", "N <- sample(1000, 1)", "N <- (M +\n  K); M <- 0"],
  js: [
    "N = Number(fs.readFileSync('data.txt', 'utf8'));",
    "N = Math.floor(1000 * Math.random());",
    "N = (M +\n  K); M = 0;",
  ],
};
const PROGRAMS_PER_FILE = 8;
const ROUNDS = 4;

function shelfInMemory() {
  const answers = new Map();
  const whole = async ({ code, files, run }) => `${code} ${files()} ${await run()}`;
  return {
    find: async (key) => answers.get(await whole(key)),
    put: async (key, answer) => void answers.set(await whole(key), answer),
  };
}

const EDITS = [
  (body) => body,
  (body, at, statement) => body.toSpliced(at, 0, statement),
  (body, at) => body.toSpliced(at, 1),
  (body, at, statement) => body.toSpliced(at, 1, statement),
  (body, at) => [...body.toSpliced(at, 1), ...body.slice(at, at + 1)],
  // A constant on a decorator's line, or on the last line of a statement.
  (body, at) => body.map((text) => text.replace(/\d+(?=\)\n|\); )/, `7${at}`)),
];

/** Every value that a program's goals can name. */
const everyGoal = (goals) =>
  goals.flatMap((goal) => ({ A: ["@a", "@b", "@c"], N: ["@n", "@m"] })[goal] ?? goal);

test.each(inEach(PROGRAMS))(
  "%s: after any edit, a kept answer is the one that a fresh run gives",
  async (ending, { head, preamble, goals, statements, answer }) => {
    const statement = fc.oneof(
      { weight: 3, arbitrary: filledIn(statements) },
      { weight: 1, arbitrary: filledIn(FURTHER[ending]) },
    );
    const some = (arbitrary, count) => fc.array(arbitrary, { minLength: count, maxLength: count });
    const edit = fc.tuple(fc.constantFrom(...EDITS), fc.nat(7), statement);
    const history = fc.tuple(
      some(some(statement, 8), PROGRAMS_PER_FILE),
      some(some(edit, PROGRAMS_PER_FILE), ROUNDS),
    );
    const answers = everyGoal(goals).map((goal, at) => answer(goal).replace("answer", `answer${at}`));
    const counts = { kept: 0, changed: 0 };
    const property = fc.asyncProperty(fc.noBias(history), async ([programs, rounds]) => {
      const names = programs.flatMap((_, index) => answers.map((_, at) => `p${index}_answer${at}`));
      const keeping = { shelf: shelfInMemory(), names, leastSeconds: 0, isReadOnlyByName: () => false };
      let before = [];
      async function compare(bodies, data, seed) {
        const cells = bodies.map((body, index) =>
          [preamble, ...body, ...answers].join("\n").replaceAll("@", `p${index}_`).replaceAll("§", "@"),
        );
        const options = { helpers: { "data.txt": `${data}\n` }, seed, wanted: { names } };
        const [fresh, quick] = [options, { ...options, keeping }].map((one) =>
          open(ending, [head, ...cells], one),
        );
        const { dependencies } = await quick.load();
        const values = [];
        for (const [index, name] of names.entries()) {
          values.push(await read(fresh, name));
          expect(await read(quick, name), `${name} in\n${cells.join("\n")}`).toEqual(values[index]);
          counts.kept += Number(dependencies.isKept(name));
          counts.changed += Number(index in before && `${before[index]}` !== `${values[index]}`);
        }
        before = values;
        await Promise.all([fresh.close(), quick.close()]);
      }
      let bodies = programs;
      for (const edits of rounds) {
        bodies = bodies.map((body, index) => edits[index][0](body, ...edits[index].slice(1)));
        await compare(bodies, 1, 1);
      }
      await compare(bodies, 2, 1);
      await compare(bodies, 2, 2);
    });
    await fc.assert(property, { numRuns: Number(process.env.GENERATED_FILES ?? 1), endOnFailure: true });
    // Both outcomes must be common, or the test would show nothing.
    expect(Math.min(counts.kept, counts.changed)).toBeGreaterThan(2 * PROGRAMS_PER_FILE);
  },
);

test.each(
  inEach({
    R: "#line 5\nanswer <- K\n\n\n\n\nother <- 0",
    js: "/*\u2028*/\nconst answer = K;\n\nconst other = 0;",
  }),
)("%s: an edit is seen though a comment upsets the count of lines", async (ending, code) => {
  const names = ["answer"];
  const keeping = { shelf: shelfInMemory(), names, leastSeconds: 0, isReadOnlyByName: () => false };
  for (const value of [1, 2]) {
    const program = open(ending, code.replace("K", value), { wanted: { names }, keeping });
    await program.load();
    expect(await read(program, "answer")).toBe(value);
    await program.close();
  }
});
