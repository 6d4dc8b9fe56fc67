/** Times `grade review` in Chromium on a generated class: `npx tsx test/workflows/class/review/measure.ts [STUDENTS]`. */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "../../../reports/support.ts";
import { grade, writeFiles } from "../../../support/grade.ts";
import { addressOf, answers, BATCH, COURSE, reviewCommand } from "./support.ts";

const ROUNDS = 100;
const students = Number(process.argv[2] ?? 1000);
const cwd = mkdtempSync(join(tmpdir(), "review-"));
const proof = (n) => String.raw`With $n = ${n}$ tosses and $y$ heads, Bayes' theorem gives
$$p(\theta \mid y) = \frac{\theta^{y}(1-\theta)^{${n} - y}}{\int_0^1 t^{y}(1-t)^{${n} - y}\,dt},$$
so $\theta \mid y \sim \mathrm{Beta}(y + 1, ${n} - y + 1)$, whose mean lies between $y/n$ and $1/2$.`;
const works = Array.from({ length: students }, (_, n) => [`class/s${n}/work.yaml`, answers(proof(n))]);
writeFiles(cwd, { ...COURSE, ...Object.fromEntries(works) });
await grade(["batch", ...BATCH, "--out", "marks"], { cwd });

// Four students in five have been marked already, with three key presses each.
const enrolled = JSON.parse(readFileSync(join(cwd, "marks/batch.json"), "utf8")).students;
const decisions = enrolled.slice(students / 5).flatMap(({ id: student, attempt }) =>
  [1, 2, 3].map((extra) => {
    const [basis, replaces] = [
      { work: attempt.digest, automatic: 0, maximum: 4 },
      [`${student} ${extra - 1}`],
    ];
    const entry = {
      type: "mark",
      student,
      task: "derivation",
      items: [],
      extra,
      comment: "",
      note: "",
      basis,
      replaces,
    };
    return {
      version: 1,
      id: `${student} ${extra}`,
      marker: "b",
      at: new Date().toISOString(),
      entries: [entry],
    };
  }),
);
writeFiles(cwd, { "marks/decisions/b.jsonl": decisions.map((one) => `${JSON.stringify(one)}\n`).join("") });

const began = performance.now();
const server = reviewCommand({ cwd }, "a", "marks");
const address = await addressOf(server);
console.log(
  `${students} students, ${decisions.length} decisions. Start: ${Math.round(performance.now() - began)} ms`,
);
const browser = await launchChromium();
const tab = await browser.newPage();
await tab.goto(address);
await tab.locator("#answer").waitFor();

/** From the key to the end of the frame that shows its effect. */
const timeKey = (key) =>
  tab.evaluate(`new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (document.body.ariaBusy !== "false") return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.body, { attributes: true });
    dispatchEvent(new KeyboardEvent("keydown", { key: "${key}" }));
  })`);

const times = { 1: [], n: [] };
for (let round = 0; round < ROUNDS; round++)
  for (const key of ["1", "n"]) times[key].push(await timeKey(key));
for (const [key, all] of Object.entries(times)) {
  const at = (share) => Math.round(all.toSorted((a, b) => a - b)[Math.floor(share * ROUNDS)]);
  console.log(`Key ${key}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
}
console.log(`${await tab.locator("#progress").innerText()}. Load average ${loadavg()[0].toFixed(1)}.`);
await browser.close();
server.child.kill();
rmSync(cwd, { recursive: true });
