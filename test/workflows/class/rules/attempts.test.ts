import { expect, test } from "vitest";
import { addAttempt, addStatus } from "../../../../grader/workflows/class/import/choose-attempt.ts";

const attempt = (digest, more = {}) => ({
  digest,
  contents: digest.toLowerCase(),
  layout: "Canvas",
  isEmpty: false,
  problems: [],
  ...more,
});
const emailed = (digest, more = {}) => attempt(digest, { layout: "folders", ...more });
const [a1, b2, a3] = [attempt("a", { order: 1 }), attempt("b", { order: 2 }), attempt("a", { order: 3 })];
const empty = attempt("none", { isEmpty: true, order: 9 });

function after(...attempts) {
  const student = { otherAttempts: [] };
  for (const one of attempts) addAttempt(student, { ...one });
  return student;
}

test.each([
  ["new work", [attempt("a"), attempt("b")], "b"],
  ["not work that was replaced before", [attempt("a"), attempt("b"), attempt("a")], "b"],
  ["not an earlier upload", [b2, a1], "b"],
  ["old bytes that were uploaded again", [a1, b2, a3], "a"],
  ["the same, whatever comes between", [a3, a1, b2], "a"],
  ["the same, after the upload in between comes again", [a1, a3, b2], "a"],
  ["other files of the same upload", [a1, attempt("c", { order: 1 })], "c"],
  ["an email, though the download comes again", [a1, emailed("e"), a1], "e"],
  ["an email, though an earlier upload turns up", [b2, emailed("e"), a1], "e"],
  ["an upload after an email", [a1, emailed("e"), b2], "b"],
  ["another platform's, whose order says nothing", [b2, emailed("e", { order: 1 })], "e"],
  ["not a zip from before", [attempt("b", { downloadedAt: 2 }), attempt("a", { downloadedAt: 1 })], "b"],
  ["a zip of the same time", [attempt("b", { downloadedAt: 2 }), attempt("a", { downloadedAt: 2 })], "a"],
  [
    "not a zip from before the last one with this work",
    [3, 1].map((downloadedAt) => attempt("a", { downloadedAt })).concat(attempt("b", { downloadedAt: 2 })),
    "a",
  ],
  ["not a hand-in with no files", [a1, empty], "a"],
  ["work from before a hand-in with no files", [empty, a1], "a"],
  ["a hand-in whose files could not be taken in", [a1, { ...empty, problems: ["Too large."] }], "none"],
])("what counts is %s", (_, attempts, digest) => {
  const student = after(...attempts);
  expect(student.attempt.digest).toBe(digest);
  const kept = [student.attempt, ...student.otherAttempts].map((one) => one.digest);
  expect(kept.sort()).toEqual([...new Set(attempts.map((one) => one.digest))].sort());
});

test("--replace overrules that, and the present attempt is never called outdated", () => {
  const student = after(a1, b2);
  expect([
    addAttempt(student, { ...a1 }),
    addAttempt(student, { ...b2 }),
    addAttempt(student, { ...a1 }, true),
  ]).toEqual([false, true, true]);
  expect(student.attempt.digest).toBe("a");
});

test.each([
  ["other work", [attempt("a", { late: false }), attempt("b", { late: true })], true],
  ["the same files", [attempt("a", { late: false }), attempt("a", { late: true })], false],
  ["the same bytes, renamed", [attempt("a", { late: false }), attempt("A", { late: true })], false],
  [
    "the same bytes, when the first download comes last",
    [attempt("A", { order: 2, late: true }), { ...a1, late: false }],
    false,
  ],
  [
    "the same files, when the first download comes last",
    [
      { ...a3, late: true },
      { ...a1, late: false },
    ],
    false,
  ],
  ["files that were late the first time", [attempt("a", { late: true }), attempt("A", { late: true })], true],
  [
    "late files that come by email too",
    [attempt("a", { late: true }), emailed("a", { late: undefined })],
    true,
  ],
  [
    "files of a stored batch",
    [attempt("a", { late: false, contents: undefined }), attempt("a", { late: true })],
    false,
  ],
])("lateness of %s", (_, attempts, late) => {
  expect(after(...attempts).attempt.late).toBe(late);
});

test("a worksheet's status is recorded, but an old worksheet does not make new work punctual", () => {
  const said = (status) => [{}, { status: { isDraft: false, late: false, words: "Submitted", ...status } }];
  const student = after(attempt("a"));
  addStatus(student, [{}], true);
  addStatus(student, said({ isDraft: true }), true);
  expect([student.attempt.isDraft, student.attempt.late]).toEqual([true, undefined]);
  addStatus(student, said(), true);
  addStatus(student, said({ late: true }), true);
  expect(student.attempt).toMatchObject({ isDraft: false, late: false, status: "Submitted" });
  addAttempt(student, attempt("b"));
  addStatus(student, said(), false);
  addStatus(student, said({ late: true }), true);
  expect(student.attempt.late).toBe(true);
});

test("an upload is compared with the latest of those before it, and one with no order is new", () => {
  expect(after(a1, attempt("c", { order: 3 }), b2).attempt.digest).toBe("c");
  expect(after(a1, attempt("text")).attempt.digest).toBe("text");
  expect(after(attempt("text"), emailed("e"), attempt("text", { order: 1 })).attempt.digest).toBe("e");
  expect(after(attempt("a"), emailed("e"), attempt("c", { order: 1 })).attempt.digest).toBe("c");
});
