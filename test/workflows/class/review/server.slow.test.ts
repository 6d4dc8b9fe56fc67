import { appendFileSync, cpSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grade, projectFile } from "../../../support/grade.ts";
import { coinCourse, rosterOf } from "../../variants/coin-course.ts";
import { desk } from "../support.ts";
import { answers, EXERCISE, markedClass, startReview } from "./support.ts";

const TWO = { "s1/work.yaml": answers("One."), "s2/work.yaml": answers("Two.") };
const flagsOf = (at, id) => at.row(id).flags.split(" ");

test("only the page itself is answered, and only a sound decision is kept", async () => {
  const at = await markedClass({ ...TWO, "s1/a.svg": "<svg/>", "s1/b.html": "<p>", "s1/c.xhtml": "<p/>" });
  const server = await startReview(at, "a");
  const { origin, port } = new URL(server.address);
  const statusOf = (address, headers = {}, method = "GET") =>
    new Promise((resolve) =>
      request(address, { headers, method }, (reply) => resolve(reply.resume().statusCode)).end(),
    );
  expect(await statusOf(server.address)).toBe(200);
  expect(await statusOf(`${origin}/`)).toBe(403);
  expect(await statusOf(`${origin}/${"0".repeat(48)}/api/class`)).toBe(403);
  expect(await statusOf(server.address, { host: `other.invalid:${port}` })).toBe(403);
  for (const headers of [{ origin: "http://other.invalid" }, { origin: "null" }, {}])
    expect(await statusOf(`${server.address}api/decisions`, headers, "POST")).toBe(403);

  const files = await server.get(`students/${await server.refOf("s1")}/files`);
  expect(files.map(({ shownAs }) => shownAs)).toEqual(["picture", "page", "download", "markup"]);
  for (const { address } of files)
    expect((await fetch(server.address + address)).headers.get("content-security-policy")).toMatch(
      /^sandbox;/,
    );
  expect(await (await fetch(`${server.address}api/class`)).text()).not.toMatch(/"s[12]"/);

  const sound = await server.markEntry("s1", { extra: 1 });
  for (const entries of [
    [],
    [sound, sound],
    ...[{ extra: "1" }, { student: "s9" }, { task: "x" }].map((fault) => [{ ...sound, ...fault }]),
  ])
    expect((await server.post("decisions", { entries })).status).toBe(400);
  expect((await server.post("decisions", { undoes: "another's" })).status).toBe(400);
  expect((await server.get("overview")).tasks[0].counts).toEqual({ unmarked: 2 });
  expect((await grade(["review", "--out", "class", "--no-open"], at)).status).toBe(2);
});

test("decisions outlast a kill, a cut write, a second tab, and copying both ways", async () => {
  const at = await markedClass(TWO);
  const path = (...steps) => join(at.cwd, ...steps);
  const killed = await startReview(at, "a");
  await killed.mark("s1", { extra: 1 });
  await killed.kill();
  cpSync(path("marks"), path("copy"), { recursive: true });
  appendFileSync(path("marks/decisions/a.jsonl"), '{"version":1,"id":"cut sh');

  const [a, b] = await Promise.all([startReview(at, "a"), startReview(at, "b", "copy")]);
  await a.mark("s1", { extra: 2 });
  const secondTab = await a.markEntry("s2", { extra: 4 });
  await a.mark("s2", { extra: 3 });
  await a.decide(secondTab);
  expect((await a.get("overview")).tasks[0].counts).toEqual({ marked: 1, disputed: 1 });
  await a.mark("s2", { extra: 3 });
  await b.mark("s2", { extra: 1, note: "Harsh?" });
  // This also puts an older a.jsonl over the newer.
  cpSync(path("copy/decisions"), path("marks/decisions"), { recursive: true });
  await at.batch();
  expect(at.totals()).toEqual({ s1: "4", s2: "" });
  expect(flagsOf(at, "s2")).toContain("markers-disagree");

  rmSync(path("marks/decisions/b.jsonl"));
  await at.batch();
  expect(at.totals()).toEqual({ s1: "4", s2: "5" });
  at.write({ "marks/decisions/b.jsonl": "damaged\n" });
  expect(await at.batch()).toMatchObject({ status: 2, stderr: expect.stringContaining("b.jsonl") });
});

test("a mark remembers what it was made against, even if a batch ran while it was on show", async () => {
  const at = await markedClass({
    ...TWO,
    "s3/work.yaml": answers("Three."),
    "s4/work.yaml": answers("Four."),
  });
  at.write({ "marks/adjustments.csv": "student,task,points,comment\ns4,derivation,1,\n" });
  const server = await startReview(at, "a");
  const [first] = (await server.get("tasks/derivation")).rubric;
  const onShow = await server.markEntry("s1", { extra: 4 });
  await server.mark("s2", { extra: 2 });
  at.write({
    "class/s1/work.yaml": answers("A new answer."),
    "class/s2/work.yaml": answers("Two.", 0.7),
    "class/s4/work.yaml": answers("Another new answer."),
  });
  const batch = at.batch("class");
  await server.mark("s3", { items: [first.id] });
  expect((await batch).status).toBe(0);
  await server.decide(onShow);
  await at.batch();
  expect(at.totals()).toEqual({ s1: "", s2: "2", s3: "3", s4: "" });

  await server.mark("s1", { extra: 4 });
  const sameAnswer = async () => server.get(`students/${await server.refOf("s2")}`);
  expect(await sameAnswer()).toMatchObject({ total: 2, needsPerson: true });
  await server.decide(...(await sameAnswer()).confirmations);
  expect(await sameAnswer()).toMatchObject({ total: 2, needsPerson: false });
  const student = await server.refOf("s4");
  const [{ digest, basis, outdated }] = (await server.get(`students/${student}`)).rows;
  expect(outdated).toBeDefined();
  await server.decide({ type: "row", student, row: digest, keep: true, basis, replaces: [] });
  at.write({ "course/1-coin/exercise.yaml": EXERCISE.replace("Gives the binomial", "States the") });
  await at.batch();
  expect(at.totals()).toEqual({ s1: "6", s2: "2", s3: "", s4: "3" });
  expect(flagsOf(at, "s3")).toContain("rubric-changed");

  at.write({ "course/1-coin/exercise.yaml": EXERCISE.replace("points: 4", "points: 8") });
  await at.batch();
  expect(at.totals()).toEqual({ s1: "", s2: "", s3: "", s4: "" });
});

test("a team is marked once, and an excused student not at all", async () => {
  const at = await markedClass({
    ...TWO,
    "s3/work.yaml": answers("Three."),
    "s4/work.yaml": answers("Four."),
  });
  const server = await startReview(at, "a");
  at.write({ "marks/teams.csv": "student,team\ns1,A\ns2,A\n", "marks/excused.csv": "student\ns4\n" });
  const waiting = async () =>
    (await server.get("class")).students.filter(({ needsPerson }) => needsPerson).length;
  expect(await waiting()).toBe(2);
  await server.mark("s3", { extra: 1 });
  const student = await server.refOf("s2");
  const { basis } = await server.get(`students/${student}`);
  await server.decide({ type: "total", student, accept: true, comment: "", note: "", basis, replaces: [] });
  expect((await server.get("overview")).tasks[0].counts).toEqual({ marked: 1, unmarked: 1 });
  await server.mark("s2", { extra: 3 });
  expect(await waiting()).toBe(0);
  await at.batch();
  expect(at.totals()).toEqual({ s1: "5", s2: "5", s3: "3", s4: "" });
});

test("the same words on two variants are marked apart, each beside its own question", async () => {
  const files = coinCourse();
  files["course/1-coin/exercise.yaml"] +=
    '  - { name: why, kind: text, points: 1, prompt: "Why {{heads}}?", model_answer: "It is {{heads}}." }\n';
  const work = "why: Because.\n";
  const at = desk({
    ...files,
    "roster.csv": rosterOf("a1", "b2"),
    "class/a1/w.yaml": work,
    "class/b2/w.yaml": work,
  });
  await grade("release --course course --only 1 --out release --roster roster.csv".split(" "), at);
  expect((await at.batch("class", "--release", "release")).status).toBe(0);
  // The second marker's machine has not compiled the variants.
  const elsewhere = { XDG_CACHE_HOME: join(at.cwd, "cache") };
  for (const env of [{}, elsewhere]) {
    const server = await startReview({ ...at, env }, "a");
    const { answers: groups } = await server.get("tasks/why");
    const heads = new Set();
    for (const { refs } of groups) {
      const { prompt, model } = (await server.get(`tasks/why/${refs[0]}`)).question;
      const [own] = /\d+/.exec(prompt);
      expect(model).toContain(`It is ${own}.`);
      heads.add(own);
    }
    expect(heads.size).toBe(2);
  }
});

test("work that ran out of time is run again with more, now and in later batches", async () => {
  const slow = `const spent = () => process.cpuUsage().user + process.cpuUsage().system;
export const posterior_mean = (() => { while (spent() < 2.5e6) for (let i = 0; i < 1e5; i++) Math.random(); return 2 / 3; })();`;
  const at = await markedClass({ "s1/work.js": slow }, "--load-seconds", "1");
  expect(at.row("s1").total).toBe("");
  const server = await startReview(at, "a");
  const student = await server.refOf("s1");
  await server.decide({ type: "limits", student, loadSeconds: 60, replaces: [] });
  expect((await server.post(`students/${student}/run`, {})).status).toBe(200);
  expect(await server.get(`students/${student}`)).toMatchObject({ total: 2, needsPerson: false });
  await at.batch("--rerun");
  expect(at.row("s1").total).toBe("2");
});

// The files hold what the first release of `grade review` reads. They are never regenerated.
test("decisions of format 1 still open", async () => {
  const at = desk();
  const stored = (from, to) =>
    cpSync(projectFile(`test/workflows/class/stored/${from}`), join(at.cwd, to), { recursive: true });
  stored("version-1/course", "course");
  stored("version-2", ".");
  stored("decisions-1", "marks/decisions");
  expect((await at.batch()).status).toBe(0);
  expect(at.totals()).toEqual({ 101: "3.25", 102: "1" });
  expect(at.read("feedback/101.html")).toMatch(/The right family[\s\S]*Check the second parameter/);
});
