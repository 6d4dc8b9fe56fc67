// A Stryker test runner for synchronous vitest files. Starting vitest for each of thousands of mutants
// takes far longer than the tests that kill them, so this one stays in a single process.
import { readFileSync, writeFileSync } from "node:fs";
import { bundleTests, testFiles } from "./bundle.mjs";
import { testCollector } from "./collect.mjs";

// Both are in Stryker's sandbox, where the dry run leaves them for every worker.
const BUNDLE = "tests.bundle.cjs";
const SURVEY = "tests.survey.json";
const MOST_MUTANTS = 20_000;
/** A mutant meets this many of its quickest tests, and more up to the budget of CPU time. */
const FEWEST_TESTS = 40;
const BUDGET_MS = 500;
/** A mutant times out when a test passes this many times as many probes as it does on the original. */
const STEP_FACTOR = 20;
const SPARE_STEPS = 5e6;

/** Runs `action`, and gives its CPU time and how often it reached each mutant's place. */
function measure(counters, action) {
  counters.fill(0);
  const start = process.cpuUsage();
  const result = action();
  const ms = process.cpuUsage(start).user / 1000;
  const hits = {};
  counters.forEach((count, id) => {
    if (count > 0) hits[id] = count;
  });
  return { result, ms, hits, steps: counters.reduce((a, b) => a + b) };
}

/** Every test with its cost, what it reaches, and what its file reaches on loading. Throws if one fails. */
function survey(collect) {
  const counters = new Float64Array(MOST_MUTANTS);
  return testFiles().flatMap((file) => {
    const loading = measure(counters, () => collect(file, { hits: counters }));
    return loading.result.map(({ name, run }, index) => {
      const { result, ms, hits, steps } = measure(counters, run);
      if (result instanceof Promise) throw new Error(`${file}: "${name}" must be synchronous.`);
      const reach = { hits, loadingHits: loading.hits, steps: steps + loading.steps };
      return { id: `${file}#${index}`, file, index, name, ms, ...reach };
    });
  });
}

/** Leaving the slower tests out can only lower the score. */
function withinBudget(tests) {
  let spent = 0;
  return tests.filter((test, rank) => {
    const affordable = rank < FEWEST_TESTS || spent < BUDGET_MS;
    spent += test.ms;
    return affordable;
  });
}

/** The tests that a mutant must pass: the quickest that reach it, and the quickest whose file does on loading. */
function testsFor(id, quickestFirst) {
  return [
    ...withinBudget(quickestFirst.filter((test) => test.hits[id])),
    ...withinBudget(quickestFirst.filter((test) => test.loadingHits[id] && !test.hits[id])),
  ];
}

class InProcessRunner {
  #collect;
  #quickestFirst;
  #lastKiller;

  capabilities() {
    return { reloadEnvironment: true };
  }

  async dryRun() {
    await bundleTests(BUNDLE);
    const tests = survey(testCollector(readFileSync(BUNDLE, "utf8")));
    writeFileSync(SURVEY, JSON.stringify(tests.toSorted((a, b) => a.ms - b.ms)));
    const perTest = Object.fromEntries(tests.map((test) => [test.id, { ...test.loadingHits, ...test.hits }]));
    return {
      status: "complete",
      tests: tests.map(({ id, name, file, ms }) => ({
        id,
        name,
        fileName: file,
        timeSpentMs: ms,
        status: 0,
      })),
      mutantCoverage: { static: {}, perTest },
    };
  }

  async mutantRun({ activeMutant: { id } }) {
    this.#collect ??= testCollector(readFileSync(BUNDLE, "utf8"));
    this.#quickestFirst ??= JSON.parse(readFileSync(SURVEY, "utf8"));
    // Neighbouring mutants tend to die in the same test.
    const killedLast = (test) => Number(test === this.#lastKiller);
    const tests = testsFor(id, this.#quickestFirst).sort((a, b) => killedLast(b) - killedLast(a));
    const loaded = {};
    const stepsLeft = new Float64Array(1);
    for (const [passed, test] of tests.entries()) {
      stepsLeft[0] = STEP_FACTOR * test.steps + SPARE_STEPS;
      try {
        loaded[test.file] ??= this.#collect(test.file, { active: Number(id), stepsLeft });
        loaded[test.file][test.index].run();
      } catch (error) {
        if (stepsLeft[0] < 0) return { status: "timeout", reason: "Too many steps" };
        this.#lastKiller = test;
        return {
          status: "killed",
          killedBy: [test.id],
          failureMessage: String(error),
          nrOfTests: passed + 1,
        };
      }
    }
    return { status: "survived", nrOfTests: tests.length };
  }
}

export const strykerPlugins = [
  { kind: "TestRunner", name: "in-process", factory: () => new InProcessRunner() },
];
