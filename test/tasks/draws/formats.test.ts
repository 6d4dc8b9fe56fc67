import { describe, expect, it } from "vitest";
import { readText } from "../../../grader/tasks/draws/input/text.ts";
import { MAX_ROWS } from "../../../grader/tasks/draws/input/unreadable.ts";
import { drawsJudge } from "../../../grader/tasks/draws/judge.ts";
import {
  cmdStan,
  csv,
  interleaved,
  judge,
  labelled,
  prepared,
  rightChains,
  subjectOf,
  task,
} from "./fixtures.ts";

const chains = rightChains();
const rows = chains.flat();
const warmUp = Array.from({ length: 200 }, (_, i) => [i / 25, 1, 2]);
const numbered = (make) => chains.flatMap((draws, chain) => draws.map((row, draw) => make(row, chain, draw)));
const commas = (row) => row.map((x) => String(x).replace(".", ","));

describe("labelled chains", () => {
  it.each([
    ["CmdStan", chains.map((draws) => cmdStan(draws))],
    ["CmdStan with warm-up", chains.map((draws) => cmdStan(draws, { warmUp }))],
    [
      "CmdStan with warm-up and no adaptation",
      chains.map((draws) => cmdStan(draws, { warmUp, adapted: false })),
    ],
    ["CmdStan files joined by cat", chains.map((draws) => cmdStan(draws, { warmUp })).join("")],
    ["CmdStan with a vector", chains.map((draws) => cmdStan(draws, { names: "beta.1,beta.2,sigma" }))],
    [
      "CmdStanPy",
      csv(
        numbered((row, c, d) => [c + 1, d + 1, ...row]),
        "chain__,iter__,beta[1],beta[2],sigma",
      ),
    ],
    [
      "pandas",
      csv(
        numbered((row, c, d) => [500 * c + d, c, d, ...row]),
        ",chain,draw,beta[0],beta[1],sigma",
      ),
    ],
    [
      "ArviZ with several groups",
      csv(
        numbered((row, c, d) => [c, d, 99, ...row, ""]),
        `chain,draw,"('prior', 'sigma')","('posterior', 'beta[0]', 'a')","('posterior', 'beta[1]', 'b')","('posterior', 'sigma')","('sample_stats', 'lp')"`,
      ),
    ],
    [
      "coda",
      csv(
        numbered((row, c, d) => [c + 1, d + 1, ...row]),
        '"CHAIN","ITER","beta.1.","beta.2.","sigma"',
      ),
    ],
    [
      "an array of posterior's",
      csv(
        chains[0].map((_, d) => [d + 1, ...[0, 1, 2].flatMap((j) => chains.map((draws) => draws[d][j]))]),
        [
          "",
          ...["beta0", "beta1", "sigma"].flatMap((name) => [1, 2, 3, 4].map((c) => `${c}.${name}`)),
        ].join(),
      ),
    ],
    [
      "coda without names",
      csv(
        numbered((row, c) => [c + 1, ...row]),
        '"CHAIN","var1","var2","var3"',
      ),
    ],
    [
      "posterior",
      csv(
        numbered((row, c, d) => [...row, c, d, 500 * c + d]),
        "beta0,beta1,sigma,.chain,.iteration,.draw",
      ),
    ],
    [
      "emcee with walkers",
      csv(
        interleaved(chains).map((row, i) => [...row, i % 4]),
        "beta0,beta1,sigma,Walker",
      ),
    ],
    [
      "steps but no walkers",
      csv(
        interleaved(chains).map((row, i) => [i >> 2, ...row]),
        "step,beta0,beta1,sigma",
      ),
    ],
    [
      "labels as text",
      csv(
        numbered((row, c) => [`"chain:${c}"`, ...row]),
        "chain,beta0,beta1,sigma",
      ),
    ],
    [
      "numbered draws sorted by value",
      csv(
        numbered((row, c, d) => [c, d, ...row]).sort((a, b) => a[2] - b[2]),
        "chain,draw,beta0,beta1,sigma",
      ),
    ],
  ])("are read from %s", async (_, texts) => {
    const verdict = await judge(texts);
    expect(verdict.message).toBeUndefined();
    expect(verdict.answer).toMatch(/^2,000 draws in 4 chains, effective sample size 1,\d\d\d/);
  });
});

describe("one table", () => {
  const few = rows.slice(0, 5);
  const exponents = few.map((row) => row.map((x) => x.toExponential(18)));

  it.each([
    [
      "write.csv",
      csv(
        few.map((row, i) => [`"${i + 1}"`, ...row]),
        '"","beta0","beta1","sigma"',
      ),
    ],
    [
      "write.csv of a bare matrix",
      csv(
        few.map((row, i) => [`"${i + 1}"`, ...row]),
        '"","V1","V2","V3"',
      ),
    ],
    [
      "write.csv2",
      csv(
        few.map((row, i) => [`"${i + 1}"`, ...commas(row)]),
        '"";"beta0";"beta1";"sigma"',
        ";",
      ),
    ],
    [
      "write.table",
      csv(
        few.map((row, i) => [`"${i + 1}"`, ...row]),
        '"beta0" "beta1" "sigma"',
        " ",
      ),
    ],
    [
      "pandas without names",
      csv(
        few.map((row, i) => [i, ...row]),
        ",0,1,2",
      ),
    ],
    ["savetxt", csv(exponents, "", " ")],
    [
      "savetxt with a header",
      csv(
        exponents.map((row) => row.toReversed()),
        "# sigma beta1 beta0",
        " ",
      ),
    ],
    [
      "savetxt with another separator in its header",
      csv(
        exponents.map((row) => row.toReversed()),
        "# sigma, beta1, beta0",
        " ",
      ),
    ],
    ["savetxt with a remark", csv(exponents, "# my best run", " ")],
    ["aligned columns", csv(few, "  beta0   beta1\tsigma", "   ")],
    ["tabs", csv(few, "Beta_0\tBETA 1\tSigma", "\t")],
    ["Greek and TeX", csv(few, "β₀, $\\beta_{1}$, σ", ", ")],
    ["a title, empty rows and CRLF", `"Run 3,,\n,,\n${csv(few)},,\n\n`.replaceAll("\n", "\r\n")],
    [
      "a near namesake",
      csv(
        few.map((row) => [1, ...row]),
        "Sigma,beta0,beta1,sigma",
      ),
    ],
  ])("is read from %s", (_, text) => {
    const [{ columns }] = readText(text, { names: Object.keys(task.columns) }, MAX_ROWS).runs;
    expect(columns).toEqual([0, 1, 2].map((column) => few.map((row) => row[column])));
  });

  it.each([
    "0.5\n0.25\n",
    "x\n0,5\n0,25",
    '"","x"\n"1",0.5\n"2",0.25',
    '"","theta"\n"a,1",0.5\n"b"",2",0.25',
    "0\n0.5\n0.25",
    "# theta\n5e-1\n.25",
    "theta[1]\n0.5\n0.25",
    "chain,lp__,p\n1,-3,0.5\n1,-4,0.25",
  ])("of one column is read from %j", (text) =>
    expect(readText(text, { names: ["theta"] }, MAX_ROWS).runs[0].columns).toEqual([[0.5, 0.25]]),
  );

  it.each(["log(f)", "ln f", "$\\ln(f)$", "log.f."])("has log_f under %s", (heading) => {
    const { runs } = readText(`${heading};m\n1;2\n3;4`, { names: ["m", "log_f"] }, MAX_ROWS);
    expect(runs[0].columns[1]).toEqual([1, 3]);
  });

  it("does not guess which element of a vector that counts from 0 is theta1", () => {
    const read = (header) =>
      readText(`${header}\n1,2,3\n4,5,6`, { names: ["theta1"] }, MAX_ROWS).runs[0].columns;
    expect(() => read("theta[0],theta[1],theta[2]")).toThrow(/counts from 0/);
    expect(read("theta[1],theta[2],theta[3]")).toEqual([[1, 4]]);
  });

  it("says how unnamed columns were taken", async () => {
    expect((await judge(csv(rows, ""))).notes).toEqual([
      "The columns have no names, so they were read as beta0, beta1, sigma.",
    ]);
  });

  it("may start with a byte-order mark", async () => {
    expect((await judge(`\ufeff${labelled(chains)}`)).answer).toMatch(/in 4 chains/);
  });
});

describe("a file that cannot be judged", () => {
  it.each(
    [
      ["", /no rows/],
      ["beta0,beta1,sigma\n", /no rows/],
      [cmdStan([], { warmUp }), /no rows of draws after the warm-up/],
      [csv(rows, "beta0,beta1,tau"), /no column sigma\. Its columns are beta0, beta1, tau/],
      [
        csv(
          rows.map((row) => [1, ...row]),
          "beta[1],beta[2],beta[3],sigma",
        ),
        /no column beta0/,
      ],
      [
        csv(
          rows.map((row) => [1, ...row]),
          "Sigma,beta0,beta1,SIGMA",
        ),
        /several columns that could be sigma/,
      ],
      [
        csv(
          rows.map((row) => [1, ...row]),
          "",
        ),
        /4 unnamed columns, but the task needs 3/,
      ],
      [csv(rows.with(0, [8, "nan", 0.2])), /"nan" for beta1 on line 2/],
      [csv(rows.with(700, [8, 0.01, "NA"])), /"NA" for sigma on line 702/],
      [csv(rows.with(3, ["", 0.01, 0.2])), /missing value or NaN for beta0 on line 5/],
      [
        csv(
          rows.with(0, ["#VALUE!", 0.01, 0.2]).map((row) => row.toReversed()),
          "sigma,beta1,beta0",
        ),
        /"#VALUE!" for beta0 on line 2/,
      ],
      [csv(rows.with(3, ["Infinity", 0.01, 0.2])), /"Infinity" for beta0 on line 5/],
      [`${csv(rows)}8.01,0.0`, /for sigma on line 2002.*cut short/],
      [csv(rows.map(() => ["nan", "nan", "nan"])), /"nan" for beta0 on line 2/],
      [cmdStan(rows, { method: "optimize" }), /"optimize" method/],
      [cmdStan(rows, { method: "variational" }), /"variational" method/],
      ["\x93NUMPY\x01\0", /not plain text/],
      ["1\n".repeat(MAX_ROWS + 1), /limit of 2,000,000 rows/],
    ].map(([text, message]) => ({ text, message })),
  )("is named, with $message", async ({ text, message }) => {
    const verdict = await judge(text);
    expect(verdict.status).toBe("error");
    expect(verdict.message).toMatch(/^draws-1\.csv /);
    expect(verdict.message).toMatch(message);
  });

  it.each([
    [[0.1, 0.2], /array of shape \(2\)/],
    [[], /holds no draws/],
    ["<MultiTrace>", /of type MultiTrace.*convert_to_inference_data/],
    ["<CmdStanVB>", /Run "sample"/],
    ["gone.csv", /no file gone\.csv/],
    ["out-*.csv", /List each file/],
  ])("explains the value %j", async (value, message) => {
    expect((await drawsJudge.judge({ task, prepared, subject: subjectOf(value) })).message).toMatch(message);
  });
});
