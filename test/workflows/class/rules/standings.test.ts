import { describe, expect, test } from "vitest";
import { totalOf } from "../../../../grader/marking/judge-task.ts";
import { driftOf, figuresOf } from "../../../../grader/workflows/class/manual-marks/basis.ts";
import { schemeOf } from "../../../../grader/workflows/class/standings/scheme.ts";
import { standingOf } from "../../../../grader/workflows/class/standings/standing.ts";

const TASKS = [
  { name: "mean", kind: "value", points: 2 },
  { name: "mode", kind: "value", points: 3 },
  { name: "extra", kind: "value", points: 7, optional: true },
  { name: "essay", kind: "text", points: 5 },
];
const lost = (cause, status = "error") => ({ status, cause, score: 0, message: `Because of ${cause}.` });
const MISSING = lost("not-found", "missing");

/** Right answers and an unmarked essay, but for `changes` by task. The second exercise has no task. */
function resultWith({ notices = [], files = ["a.py"], otherFiles = files, ...changes } = {}) {
  const tasks = TASKS.map(({ points, ...task }) => ({
    ...task,
    ...(task.kind === "text"
      ? {
          status: "manual",
          score: 0,
          maxScore: 0,
          manualPoints: points,
          answer: "Because.",
          message: "To be marked.",
        }
      : { status: "pass", score: points, maxScore: points }),
    ...changes[task.name],
  }));
  const exercises = [
    { id: "1", ...totalOf(tasks), files, tasks, notices },
    { id: "2", ...totalOf([]), files: otherFiles, tasks: [], notices: [] },
  ];
  return { ...totalOf(tasks), exercises, notices: [] };
}

const mark = (type, more = {}) => ({ type, comment: "", origin: "row 2", ...more });
const forTask = (task, points, more = {}) => mark("task", { task, points, ...more });
const [ACCEPT, TOTAL] = [mark("accept"), mark("total", { points: 4 })];
const outdated = (one, matters = true) => ({ ...one, drift: { changes: ["the work has changed"], matters } });
const scheme = (manualMarks = [], automaticOnly = false) =>
  schemeOf([{ tasks: TASKS }], manualMarks, automaticOnly);
const ESSAY_COUNTS = scheme([forTask("essay", 1)]);
const attempt = (more) => ({ attempt: { layout: "Moodle", problems: [], ...more } });
const notice = (kind) => ({ notices: [{ kind, message: `A notice of ${kind}.` }] });

const standing = (changes = {}, more = {}) =>
  standingOf({
    ...attempt(),
    result: resultWith(changes),
    marks: [],
    scheme: scheme([], true),
    unread: new Map(),
    dropped: [],
    rivals: [],
    ...more,
  });

/** The total, then each flag, with ! if it holds and ? if it only warns. */
const brief = ({ total = "held", flags }) =>
  [total, ...flags.map(({ name, holds, warns }) => name + (holds ? "!" : warns ? "?" : ""))].join(" ");

const ALL_MISSING = { mean: MISSING, mode: MISSING, extra: MISSING, essay: MISSING };
const unread = (task) => ({ unread: new Map([[task, ["scan.pdf"]]]) });
const dropped = (isAddedTo, tasks = ["mode"]) => ({
  dropped: [{ tasks, folder: "submissions/a/1", isAddedTo }],
});

describe("flags", () => {
  test.each([
    [{}, {}, "5"],
    [{ mode: lost("wrong-answer", "fail") }, {}, "2"],
    [{ mode: lost("too-slow", "timeout") }, {}, "2"],
    [
      { mode: lost("memory-limit"), mean: lost("network") },
      {},
      "held network! memory-limit!",
      "Because of network.",
    ],
    [{ extra: lost("memory-limit") }, {}, "5"],
    [{ mode: lost("unreadable") }, {}, "2 unreadable-answer?", "mode"],
    [{ mode: MISSING }, unread("mode"), "held unread-work!", "scan.pdf for mode"],
    [{ mode: MISSING }, unread("mean"), "2"],
    [
      { mode: MISSING, mean: MISSING },
      dropped(true),
      "held drops-work!",
      "lacks mode. Look in submissions/a/1",
    ],
    [{ mode: MISSING }, dropped(false), "2 drops-work?"],
    [{ mode: MISSING }, dropped(true, ["essay"]), "2"],
    [ALL_MISSING, {}, "0 no-answers?", "a.py"],
    [{ ...ALL_MISSING, ...notice("other-work") }, {}, "held no-answers!"],
    [notice("unreadable"), {}, "5 unreadable-file?", "A notice of unreadable."],
    [{ mode: MISSING }, attempt({ problems: ["Damaged."] }), "held unreadable-file!", "Damaged."],
    [notice("several-candidates"), {}, "5 several-candidates?", "A notice of several-candidates."],
    [{ otherFiles: [] }, {}, "5 incomplete", "No file for 2."],
    [{ files: [] }, {}, "held nothing-readable!", "No file holds"],
    [
      {},
      { result: undefined, ...attempt({ problems: ["Too large."] }) },
      "held nothing-readable!",
      "Too large.",
    ],
    [{}, { result: undefined, attempt: undefined }, "held not-submitted!"],
    [{}, { result: undefined, fault: "No R." }, "held not-marked!", "No R."],
    [{}, attempt({ isDraft: true }), "held draft!", "Moodle"],
    [{}, attempt({ late: true, hadOthers: true }), "5 several-attempts late", "Moodle flags"],
    [{}, attempt({ late: true, status: "2 days late" }), "5 late", "2 days late"],
    [{}, { rivals: ["b"] }, "5 shares-row?", "b fits"],
  ])("%j, %j: %s", (changes, more, expected, detail = "") => {
    const found = standing(changes, more);
    expect(brief(found)).toBe(expected);
    expect(found.flags.map((flag) => flag.detail).join()).toContain(detail);
  });

  test.each([
    [{}, { scheme: scheme() }, "5 text-to-mark"],
    [{ essay: { optional: true } }, { scheme: scheme() }, "5"],
    [{ essay: MISSING }, { scheme: scheme(), ...unread("essay") }, "5"],
    [{}, {}, "held text-to-mark!", "essay"],
    [{}, { marks: [ACCEPT] }, "held adjusted text-to-mark!"],
    [{}, { marks: [TOTAL] }, "4 adjusted text-to-mark"],
    [{}, { marks: [forTask("essay", 4)] }, "9 adjusted", "row 2"],
    [
      { essay: { ...MISSING, source: { file: "a.py" } } },
      {},
      "5 text-not-found?",
      "essay was read, so it scores 0",
    ],
    [{ essay: MISSING }, unread("essay"), "held text-not-found!", "Look in scan.pdf"],
    [
      { essay: { ...lost("unreadable"), source: { file: "a.py" } } },
      {},
      "held text-not-found!",
      "Look in a.py",
    ],
    [{ essay: lost("missing-package") }, {}, "held missing-package! text-not-found?"],
  ])("with an essay, %j, %j: %s", (changes, more, expected, detail = "") => {
    const found = standing(changes, { scheme: ESSAY_COUNTS, ...more });
    expect(brief(found)).toBe(expected);
    expect(found.flags.map((flag) => flag.detail).join()).toContain(detail);
  });
});

describe("manual marks", () => {
  const shift = (amount, isShare, comment = "") => mark("shift", { amount, isShare, comment });

  test.each([
    [[ACCEPT], "2 network adjusted"],
    [[TOTAL], "4 network adjusted"],
    [[forTask("mode", 1)], "3 adjusted"],
    [[forTask("mean", 1), mark("comment", { task: "mode" })], "held network! adjusted"],
    [[ACCEPT, forTask("extra", 1)], "2 network adjusted"],
    [[TOTAL, shift(-0.2, true), shift(0.5, false)], "3.5 network adjusted"],
    [[ACCEPT, shift(-9, false)], "0 network adjusted"],
    [[outdated(ACCEPT)], "held network! adjusted adjustment-outdated?"],
    [[outdated(TOTAL)], "held network! adjusted adjustment-outdated!"],
    [[outdated(TOTAL, false)], "4 network adjusted adjustment-outdated?"],
    [[ACCEPT, outdated(forTask("mode", 1))], "held adjusted adjustment-outdated!"],
    [[TOTAL, outdated(forTask("mode", 1))], "4 adjusted adjustment-outdated?"],
    [[ACCEPT, outdated(forTask("extra", 1))], "2 network adjusted adjustment-outdated?"],
  ])("on blocked work, %j: %s", (marks, expected) => {
    const found = standing({ mode: lost("network") }, { marks });
    expect(brief(found)).toBe(expected);
    expect(found.remarks.provisional).toBe(found.total === undefined);
    if (found.total !== undefined) expect(found.result).toMatchObject({ score: found.total, maxScore: 5 });
  });

  test("stand alone where there is no result, but nothing is accepted from a fault", () => {
    const marks = [ACCEPT, forTask("mean", 1.5), forTask("mode", 1), forTask("extra", 7)];
    expect(standing({}, { result: undefined, marks })).toMatchObject({ total: 2.5, isConfirmed: true });
    expect(standing({}, { result: undefined, marks, fault: "No R." })).toMatchObject({
      total: undefined,
      isConfirmed: false,
    });
  });

  test("show on the student's page", () => {
    const marks = [
      forTask("mean", 0),
      forTask("mode", 1, { comment: "Nearly." }),
      forTask("essay", 5),
      mark("comment", { task: "extra", comment: "Neat." }),
      mark("comment", { comment: "Well done." }),
      mark("comment"),
      { ...ACCEPT, comment: "Fine." },
      { ...TOTAL, comment: "On paper." },
      shift(-1, false, "Late."),
      shift(0.1, true),
    ];
    const { result, remarks } = standing({ mode: lost("network") }, { marks, scheme: ESSAY_COUNTS });
    expect(remarks.byTask).toEqual({ mode: "Nearly.", extra: "Neat." });
    expect(remarks.general).toEqual([
      "Your instructor set the total to 4. On paper.",
      "Well done.",
      "Fine.",
      "Penalty of 1. Late.",
      "Bonus of 1.",
    ]);
    const notes = ["Your instructor set this mark."];
    expect(result.exercises[0]).toMatchObject({ score: 6, maxScore: 10 });
    expect(result.exercises[0].tasks).toMatchObject([
      { status: "fail", notes },
      { status: "partial", cause: undefined, message: "Because of network." },
      { status: "pass" },
      { status: "pass", maxScore: 5, message: undefined, manualPoints: undefined },
    ]);
  });
});

test("a written task counts once anyone has a mark for it, unless only automatic marks are wanted", () => {
  const marks = [mark("comment", { task: "essay" }), forTask("mean", 1)];
  expect(scheme(marks)).toMatchObject({ maxScore: 5, awaitedTexts: ["essay"], omittedTexts: [] });
  expect(ESSAY_COUNTS).toMatchObject({ maxScore: 10, awaitedTexts: [], countedTexts: new Set(["essay"]) });
  expect(scheme([forTask("essay", 1)], true)).toMatchObject({
    maxScore: 5,
    awaitedTexts: [],
    omittedTexts: ["essay"],
  });
});

describe("a manual mark, when things change under it", () => {
  const otherAttempts = [
    { digest: "old", contents: "o" },
    { digest: "renamed", contents: "n" },
  ];
  const student = { attempt: { digest: "new", contents: "n" }, otherAttempts };
  const wrong = { mode: lost("wrong-answer", "fail") };
  const moreMode = { mode: { ...wrong.mode, maxScore: 6 } };

  function drift(one, work, changes, maxScore = 5) {
    const then = { work, ...figuresOf(one, resultWith(wrong), 5) };
    return driftOf(
      one,
      student,
      [then, figuresOf(one, changes && resultWith(changes), maxScore)],
      one.task === "essay",
    );
  }

  test.each([
    [forTask("mode", 1), "new", wrong, undefined],
    [forTask("mode", 1), "renamed", wrong, undefined],
    [forTask("mode", 1), "new", undefined, undefined],
    [forTask("mode", 1), "old", wrong, false],
    [forTask("mode", 1), "new", {}, true],
    [forTask("mode", 3), "new", {}, false],
    [forTask("mode", 3), "new", moreMode, true],
    [forTask("mode", 3, { isShare: true }), "new", moreMode, undefined],
    [forTask("essay", 4), "old", wrong, false],
    [forTask("essay", 4), "old", { essay: { answer: "Or not." } }, true],
    [forTask("essay", 4), "new", { essay: { manualPoints: 9 } }, true],
    [TOTAL, "old", wrong, true],
    [TOTAL, "", wrong, true],
    [TOTAL, "new", {}, true],
    [ACCEPT, "new", {}, true],
    [ACCEPT, "new", wrong, undefined],
    [mark("shift"), "old", {}, false],
    [mark("shift"), "new", {}, undefined],
    [mark("comment", { task: "mode" }), "old", {}, false],
    [mark("comment", { task: "mode" }), "new", {}, undefined],
  ])("%j, on the work %j, with %j, matters: %s", (one, work, changes, matters) => {
    expect(drift(one, work, changes)?.matters).toBe(matters);
  });

  test("says what changed", () => {
    expect(drift(TOTAL, "old", {}, 10).changes).toEqual([
      "the work has changed",
      "the automatic mark has gone from 2 to 5",
      "the maximum has gone from 5 to 10",
    ]);
    expect(drift(TOTAL, "new", wrong, 10)).toEqual({
      changes: ["the maximum has gone from 5 to 10"],
      matters: true,
    });
  });

  test("matters for an essay that was never read, and not for someone who still has no work", () => {
    expect(driftOf(forTask("essay", 4), student, [{ work: "old" }, {}], true).matters).toBe(true);
    expect(driftOf(TOTAL, { otherAttempts: [] }, [{ work: "" }, {}], false)).toBeUndefined();
    expect(
      driftOf(TOTAL, { attempt: { digest: "new" }, otherAttempts: [] }, [{ work: "old" }, {}], false).matters,
    ).toBe(true);
  });
});

test("a task's mark matters once work arrives that is marked otherwise, and not while it has no basis", () => {
  const student = { attempt: { digest: "new" }, otherAttempts: [] };
  const drift = (work, now) => driftOf(forTask("mode", 1), student, [{ work }, now], false)?.matters;
  expect([drift("", { automatic: 3 }), drift("", { automatic: 1 }), drift("", {})]).toEqual([
    true,
    false,
    false,
  ]);
  expect(drift("new", { automatic: 3, maximum: 3 })).toBeUndefined();
  expect(figuresOf(TOTAL, undefined, 5)).toEqual({ maximum: 5 });
  expect(
    driftOf(TOTAL, { otherAttempts: [{ digest: "old", contents: "o" }] }, [{ work: "old" }, {}], false)
      .matters,
  ).toBe(true);
});

test("dropped work is listed from every attempt, and holds if any was being added to", () => {
  const both = [...dropped(true).dropped, ...dropped(false, ["mean"]).dropped];
  const [flag] = standing({ mode: MISSING, mean: MISSING }, { dropped: both }).flags;
  expect(flag).toMatchObject({ holds: true, detail: expect.stringContaining("mean and mode") });
});

test("an outdated mark is named, with what changed and the remedy", () => {
  expect(standing({}, { marks: [outdated(TOTAL)] }).flags[1].detail).toMatch(
    /row 2 .* the work has changed\. Edit/,
  );
});

test("a comment on a task leaves its mark alone", () => {
  const marks = [mark("comment", { task: "mode" }), forTask("mode", 1)];
  expect(standing({}, { marks }).total).toBe(3);
});
