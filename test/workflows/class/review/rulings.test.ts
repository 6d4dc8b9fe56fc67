import fc from "fast-check";
import { expect, test } from "vitest";
import { Ledger } from "../../../../grader/workflows/class/review/decisions/ledger.ts";
import { Rulings } from "../../../../grader/workflows/class/review/decisions/rulings.ts";

const TASK = { name: "essay", kind: "text", points: 4 };
const by = (id, entry) => ({ id, marker: id, entries: [{ replaces: [], ...entry }] });
const mark = (id, more) => by(id, { type: "mark", student: "s", task: "essay", items: [], ...more });
const item = (id, points, more) =>
  by(id, { type: "item", task: "essay", item: "i", text: "I", points, ...more });
const total = (id, more) => by(id, { type: "total", student: "s", ...more });
const undo = (undoes) => ({ id: `not ${undoes}`, undoes, entries: [] });
const row = (more) => ({ studentId: "s", key: "row", ...more });
const rulings = (decisions, rows = [], formerStudents = []) =>
  new Rulings(new Ledger(decisions, { formerStudents }), rows, () => TASK);

function outcome(...given) {
  const { opinions, isDisputed } = rulings(...given).onTask("s", "essay");
  return isDisputed ? "disputed" : opinions.flatMap(({ points }) => points ?? [])[0];
}

const [A, B, C] = [
  mark("a", { extra: 1 }),
  mark("b", { extra: 2, replaces: ["a"] }),
  mark("c", { extra: 3, replaces: ["b"] }),
];
const USES_ITEM = [item("i1", 2), mark("m", { items: ["i"] })];

test.each([
  ["a later mark replaces the one that it names", [A, B, C], 3],
  ["undoing brings back the mark before", [A, B, undo("b")], 1],
  ["undoing what was since replaced changes nothing", [A, B, C, undo("b")], 3],
  ["marks made apart disagree", [A, mark("x", { extra: 2 })], "disputed"],
  ["a mark of nothing disagrees too", [A, mark("x", { extra: 0 })], "disputed"],
  ["equal marks agree, however they were reached", [...USES_ITEM, mark("x", { extra: 2 })], 2],
  ["a comment disagrees with no mark", [A, mark("x", { comment: "Good." })], 1],
  ["a settlement names both", [A, mark("x", { extra: 2 }), mark("y", { extra: 2, replaces: ["a", "x"] })], 2],
  ["a changed item rescores", [...USES_ITEM, item("i2", 3, { replaces: ["i1"] })], 3],
  [
    "a removed item leaves the answer unmarked",
    [...USES_ITEM, item("i2", 2, { replaces: ["i1"], removed: true })],
    undefined,
  ],
  ["an item changed in two ways is disputed", [...USES_ITEM, item("i2", 3)], "disputed"],
  ["a mark stops at the maximum", [item("i1", 2), mark("m", { items: ["i"], extra: 3 })], 4],
  ["a mark stops at nothing", [item("i1", -2), mark("m", { items: ["i"] })], 0],
])("%s, in any order of reading", (_, decisions, expected) => {
  const orders = fc.shuffledSubarray(decisions, { minLength: decisions.length });
  fc.assert(fc.property(orders, (order) => outcome(order) === expected));
});

test("a row of the adjustments counts as another marker", () => {
  expect(outcome([A], [row({ type: "task", task: "essay", points: 1 })])).toBe(1);
  expect(outcome([A], [row({ type: "task", task: "essay", points: 2 })])).toBe("disputed");
});

test("accepting the marks disagrees with setting a total", () => {
  const isDisputed = (...given) => rulings(...given).onTotal("s").isDisputed;
  const accept = total("a", { accept: true });
  expect(isDisputed([accept, total("b", { accept: true })])).toBe(false);
  expect(isDisputed([accept, total("b", { points: 0 })])).toBe(true);
  expect(isDisputed([accept], [row({ type: "total", points: 3 })])).toBe(true);
});

test("a decision follows a student whose id has changed", () => {
  expect(outcome([mark("a", { student: "old", extra: 1 })], [], [{ id: "old", became: "s" }])).toBe(1);
});
