import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtInCourse } from "../../../../grader/course/load.ts";
import {
  filesUnder,
  MOST_BYTES_QUEUED,
  packFiles,
  unpackFiles,
} from "../../../../grader/workflows/class/queue/files.ts";
import { Fleet } from "../../../../grader/workflows/class/queue/fleet.ts";
import {
  announcementFor,
  checkedResult,
  dropMalformedFigures,
  refusalOf,
} from "../../../../grader/workflows/class/queue/messages.ts";
import { JobWindow } from "../../../../grader/workflows/class/queue/window.ts";
import { Store } from "../../../../grader/workflows/class/store.ts";
import { folderWith, marked } from "../../../support/grade.ts";
import { answersWorth } from "../support.ts";

const exercises = builtInCourse().exercises.filter(({ id }) => id === "2.3");

test("files arrive byte for byte", () => {
  const bytes = Buffer.from([0, 255, 13, 10, 128]);
  const target = folderWith();
  unpackFiles(packFiles(filesUnder(folderWith({ "é/draws.npy": bytes }))), target);
  expect(readFileSync(join(target, "é/draws.npy"))).toEqual(bytes);
});

test.each(["../out", "a/../../out", "/out", "", "a\0b"])("the path %j is refused", (path) => {
  const outer = folderWith({ "inner/kept": "" });
  expect(() => unpackFiles([{ path, base64: "" }], join(outer, "inner"))).toThrow(
    "not inside the submission",
  );
  expect(readdirSync(outer)).toEqual(["inner"]);
});

test("a worker refuses another build of the grader, or a course without the exercise", () => {
  const needs = announcementFor(exercises);
  expect(refusalOf(needs, exercises)).toBeUndefined();
  expect(refusalOf(needs, [])).toContain("has no exercise 2.3");
  expect(refusalOf({ ...needs, grader: { version: "9.0.0", id: "0" } }, exercises)).toContain("9.0.0");
});

test("a result counts only if it is well formed, adds up and answers the job", async () => {
  const { result } = await marked("2.3", { "exercise-2.3.yaml": answersWorth(2) });
  const check = (changes) => () => checkedResult({ ...result, ...changes }, result.seed, exercises);
  expect(check({})()).toEqual(result);
  expect(check({ score: "10" })).toThrow("result/score must be number");
  expect(check({ score: 10 })).toThrow("do not add up");
  expect(check({ seed: 1 })).toThrow("another job");
  expect(check({ exercises: [] })).toThrow("another job");
});

test("a plot with an infinite point is left out, and the marks stand", async () => {
  const { result } = await marked("2.3", { "exercise-2.3.yaml": answersWorth(2) });
  const plot = (y) => ({
    title: "Density",
    x: { label: "x" },
    y: { label: "y" },
    layers: [{ type: "line", role: "student", label: "yours", x: [0], y: [y] }],
  });
  result.exercises[0].figures = [plot(Infinity), plot(1)];
  dropMalformedFigures(result);
  const arrived = checkedResult(JSON.parse(JSON.stringify(result)), result.seed, exercises);
  expect([arrived.score, arrived.exercises[0].figures]).toEqual([2, [plot(1)]]);
});

test.each([
  { bytes: 1, most: 3 },
  { bytes: MOST_BYTES_QUEUED / 2, most: 2 },
])("a window of three admits $most jobs of $bytes bytes at once", async ({ bytes, most }) => {
  const window = new JobWindow();
  const counts = [];
  let inFlight = 0;
  const jobs = Array.from({ length: 9 }, () =>
    window.within(bytes, async () => {
      counts.push(++inFlight);
      await new Promise(setImmediate);
      inFlight--;
    }),
  );
  await new Promise(setImmediate);
  expect(counts).toEqual([]);
  window.resize(3);
  await Promise.all(jobs);
  expect([counts.length, Math.max(...counts)]).toEqual([9, most]);
});

test("the fingerprint changes only when a worker brings an interpreter that is new", () => {
  const store = new Store(folderWith());
  function run(present, joining = []) {
    const fleet = new Fleet(store, () => {});
    const greet = (python) => fleet.greet({ worker: python, slots: 1, interpreters: { python, r: "same" } });
    present.forEach(greet);
    const fingerprints = [fleet.fingerprint("python"), fleet.fingerprint("r")];
    joining.forEach(greet);
    expect(fleet.fingerprint("python")).toBe(fingerprints[0]);
    return fingerprints;
  }
  const first = run(["a"], ["b"]);
  for (const present of [["a", "b"], ["b"], []]) expect(run(present)).toEqual(first);
  // One that joins late must not pass as known: earlier results were made without it.
  expect(run([], ["upgraded"])).toEqual(first);
  const [python, r] = run(["a", "upgraded"]);
  expect([python === first[0], r === first[1]]).toEqual([false, true]);
});
