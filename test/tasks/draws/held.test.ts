import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { drawsJudge } from "../../../grader/tasks/draws/judge.ts";
import { transpose } from "../../../reference/index.ts";
import { hasPython, hasR } from "../../support/needs.ts";
import { labelled, prepared, rightChains, subjectOf, task } from "./fixtures.ts";
import { judgeCode, judgeSaved } from "./programs.ts";

const chains = rightChains();
const rows = chains.flat();
const record = ([beta0, beta1, sigma]) => ({ sigma, beta0, beta1 });
const judgeValue = (value, files) => drawsJudge.judge({ task, prepared, subject: subjectOf(value, files) });
const IN_CHAINS = /^2,000 draws in 4 chains, effective/;
const STACKED = /^2,000 draws, effective/;

describe("plain data", () => {
  const pick = (from, to) =>
    chains.map((draws) => draws.map((row) => (to ? row.slice(from, to) : row[from])));

  it.each(
    [
      ["rows", rows, STACKED],
      ["columns", transpose(rows), STACKED],
      ["typed numbers", rows.map((row) => row.map(String)), STACKED],
      ["a record of columns", { ...record(transpose(rows)), accepted: 0.3 }, STACKED],
      ["a record for each draw", rows.map(record), STACKED],
      ["an array beside other results", { samples: rows, accepted: 0.3 }, STACKED],
      ["chains of rows", chains, IN_CHAINS],
      ["steps of walkers", chains[0].map((_, step) => chains.map((draws) => draws[step])), IN_CHAINS],
      ["a record for each chain", chains.map((draws) => record(transpose(draws))), IN_CHAINS],
      ["chains of a vector", { beta: pick(0, 2), sigma: pick(2) }, IN_CHAINS],
      ["unequal chains", [rows.slice(0, 500), rows.slice(500)], /^2,000 draws in 2 chains, effective/],
    ].map(([name, value, answer]) => ({ name, value, answer })),
  )("is read as $name", async ({ value, answer }) => {
    expect(await judgeValue(value)).toMatchObject({ status: "pass", answer: expect.stringMatching(answer) });
  });

  it.each(
    [
      [rows.map((row) => [...row, 1]), /shape \(2000, 4\).*draws\[/],
      [rows.with(9, [8, null, 0.2]), /NaN for beta1 in draw 10/],
      [{ ...record(transpose(rows)), sigma: [1, 2] }, /different lengths/],
      [rows.map((row) => ({ ...record(row), sigma: "wide" })), /other than numbers for sigma/],
      [{ packed__: { array__: [0, 1e9, 3] }, file: "empty" }, /limit of 200 MB/],
      [{ packed__: [{ array__: [0, 1, 3] }, { array__: [0, 1, 3] }], file: "row" }, /limit of 200 MB/],
      ["a.csv.gz", /not valid gzip/],
    ].map(([value, message]) => ({ value, message })),
  )("is unreadable with $message", async ({ value, message }) => {
    expect(await judgeValue(value, { empty: "", row: Buffer.alloc(24), "a.csv.gz": "text" })).toMatchObject({
      cause: "unreadable",
      message: expect.stringMatching(message),
    });
  });

  it("may be in a zipped or a JSON file", async () => {
    const files = { "a.csv.gz": gzipSync(labelled(chains)), "a.json": JSON.stringify(chains) };
    for (const path of Object.keys(files)) expect((await judgeValue(path, files)).answer).toMatch(IN_CHAINS);
  });
});

describe.skipIf(!hasPython())("Python", () => {
  it("holds arrays, lists and records, and saves them", async () => {
    const verdicts = await judgeCode(
      "python",
      `import numpy as np, os, pathlib, tempfile
flat = np.loadtxt("draws.csv", delimiter=",", skiprows=1)[:, 1:]
cube = flat.reshape(4, 500, 3)
np.save("a.npy", cube)
np.savez("a.npz", beta=cube[..., :2], sigma=cube[..., 2])
os.chdir(tempfile.gettempdir())
npy, npz = pathlib.Path("a.npy"), "a.npz"
listed = [c.tolist() for c in cube]
def made(): return np.asfortranarray(cube.swapaxes(0, 1))
wide = {"beta": cube[..., :2], "sigma": cube[..., 2], "log_lik": np.zeros((4, 500, 20000))}
`,
      ["cube", "npy", "npz", "listed", "made", "wide"],
    );
    for (const verdict of verdicts) expect(verdict.message ?? verdict.answer).toMatch(IN_CHAINS);
  });

  it("finds a broken file unreadable", async () => {
    expect(await judgeSaved("a.npy", "nonsense")).toMatchObject({ status: "error", cause: "unreadable" });
  });
});

describe.skipIf(!hasR())("R", () => {
  it("holds frames, matrices and arrays, and saves them", async () => {
    const verdicts = await judgeCode(
      "r",
      `frame <- read.csv("draws.csv")
frame$chain <- letters[frame$chain + 1]
cube <- array(as.matrix(frame[-1]), c(500, 4, 3))
named <- array(as.matrix(frame[4:2]), c(500, 4, 3), list(NULL, NULL, names(frame)[4:2]))
listed <- lapply(split(frame[-1], frame$chain), as.matrix)
saveRDS(named, "a.rds")
save(frame, file = "a.RData")
setwd(tempdir())
rds <- "a.rds"
rdata <- "a.RData"
`,
      ["frame", "cube", "named", "listed", "rds", "rdata"],
    );
    for (const verdict of verdicts) expect(verdict.message ?? verdict.answer).toMatch(IN_CHAINS);
  });
});

it("is blocked, not wrong, where no program can open a file", async () => {
  const verdict = await judgeSaved("a.rds", "", { rscript: "no-such-rscript" });
  expect(verdict).toMatchObject({ status: "error", cause: "missing-tool" });
});
