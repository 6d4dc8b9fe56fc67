import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { StatementGraph } from "../../../grader/execution/graph/graph.ts";
import { languageNamed } from "../../../grader/languages/registry.ts";
import { folderWith, grade, marked, projectFile } from "../../support/grade.ts";
import { juliaProgram } from "../../support/needs.ts";

const julia = juliaProgram();
const own = (path) => projectFile(`test/languages/julia/${path}`);
const work = (name) => readFileSync(own(`work/${name}`), "utf8");
const mark = async (files) => (await marked("1", files, "--course", own("course"), "--julia", julia)).tasks;
const outcomes = (tasks, ...names) => names.map((name) => [name, tasks[name].cause ?? tasks[name].status]);

const notebook = (...sources) =>
  JSON.stringify({
    metadata: { kernelspec: { name: "julia-1.12", language: "julia" } },
    cells: sources.map((source) => ({ cell_type: "code", source })),
  });

describe.skipIf(!julia)("Julia", () => {
  test("a script answers every kind of task", async () => {
    const tasks = await mark({ "exercise-1.jl": work("right.jl"), "helper.jl": work("helper.jl") });
    const notPassed = Object.values(tasks).filter(({ status }) => status !== "pass");
    expect(notPassed.map(({ name, status, message }) => [name, status, message])).toEqual([
      ["reason", "manual", expect.any(String)],
      ["picture", "manual", expect.any(String)],
    ]);
  });

  test("a notebook runs what each task needs, by the REPL's rules", async () => {
    const tasks = await mark({
      "exercise-1.ipynb": notebook(
        "]add Distributions",
        "using Distributions",
        "while true end",
        "steps = Int[]\nalias = steps\nforeach(i -> push!(alias, i), 1:4)\ntotal = 0",
        "for step in steps\n    total += step\nend",
        "struct Box\n    side\nend\nconst box = Box(2)",
        "struct Box\n    width\n    height\nend\nconst box = Box(2, 3)",
        "measure(b::Box) = measure(b.width, b.height)",
        "measure(width::Int, height::Int) = width * height",
        "area = measure(box)",
        "spread = std(Bernoulli(0.5))",
        "first_row_doubled(m) = m .* [2 1 1]",
        "waits(n, rate) = -log.(rand(n)) .* rate",
        "larger = nothing",
        'function posterior(a, n, k)\n    error("not implemented")\nend',
        "function treated_total(data)\n    data.y[0]\nend",
        "variance = (1 +",
        "rate_model(count, rate) = length(ones(10^9))",
      ),
    });
    expect(outcomes(tasks, "total", "area", "spread", "larger", "posterior", "rate_model")).toEqual([
      ["total", "pass"],
      ["area", "pass"],
      ["spread", "missing-package"],
      ["larger", "not-attempted"],
      ["posterior", "not-attempted"],
      ["rate_model", "memory-limit"],
    ]);
    expect([tasks.first_row_doubled.status, tasks.waits.status]).toEqual(["fail", "fail"]);
    expect(tasks.treated_total).toMatchObject({ status: "error", trace: [{ cell: 16, line: 2 }] });
    expect(tasks.variance.status).toBe("error");
  });

  test("`ans` needs every line of each snippet but those that say otherwise", () => {
    const snippets = readFileSync(own("needed-lines.txt"), "utf8").trim().split("\n--\n");
    const { encode, behaviour } = languageNamed("julia").driver;
    const requests = [
      { op: "start", descriptor: 1, file: "work.ipynb", seed: 1 },
      { op: "parse", blocks: snippets.map((code) => ({ code, line: 1 })), sketches: true },
    ];
    const { stdout } = spawnSync(julia, ["--startup-file=no", projectFile("dist/drivers/julia/driver.jl")], {
      input: `${requests.map(encode).join("\n")}\n`,
      encoding: "utf8",
    });
    const replies = stdout.split("\x1e").slice(2);
    expect(replies).toHaveLength(snippets.length);
    for (const [at, reply] of replies.entries()) {
      const statements = JSON.parse(reply).value;
      const sketches = statements.map(([, , , sketch]) => JSON.parse(sketch) ?? undefined);
      const needed = new StatementGraph(sketches, { behaviour, presentFiles: [] }).statementsNeededBy("ans");
      const expected = snippets[at]
        .split("\n")
        .flatMap((line, index) => (line.endsWith("# unneeded") ? [] : index + 1));
      expect.soft([...new Set(needed.map((index) => statements[index][0]))], snippets[at]).toEqual(expected);
    }
  });

  test("grade new writes a course that verifies, with its laws, its givens and its starters", async () => {
    const cwd = folderWith();
    await grade(["new", "course", "--lang", "julia"], { cwd });
    const law =
      'adds_up(args, output) = output.a + output.b ≈ args.a + args.b + args.n ? nothing : "A toss is lost."';
    const checks = `${law}\nchecks = (coin_posterior = (; laws = (; adds_up)),)\n`;
    writeFileSync(join(cwd, "course/1.1-coin/checks.jl"), checks);
    const edit = (name, change) => {
      const file = join(cwd, "course/1.1-coin", name);
      writeFileSync(file, change(readFileSync(file, "utf8")));
    };
    edit("exercise.yaml", (text) => `${text.replace("7 heads", "{{heads}} heads")}given: { heads: 7 }\n`);
    edit("solution.jl", (text) => text.replace("10, 7", "10, given.heads"));
    const absent = ["--python", "no-such-python", "--rscript", "no-such-r"];
    const { status, stdout, stderr } = await grade(["verify", "course", "--julia", julia, ...absent], {
      cwd,
    });
    expect([status, stderr], stdout).toEqual([0, ""]);
    expect(stdout).not.toContain("julia starters");
  });
});
