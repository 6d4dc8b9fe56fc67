import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { announce, withdraw } from "../../../../grader/workflows/class/queue/board.ts";
import { announcementFor } from "../../../../grader/workflows/class/queue/messages.ts";
import { grade, projectFile } from "../../../support/grade.ts";
import { hasPython, hasRedis } from "../../../support/needs.ts";
import { smallCourse } from "../../../support/small-course.ts";
import { answersWorth, desk } from "../support.ts";
import { closedPort, running, startRedis, startWorker, until } from "./support.ts";

const example = (path) => readFileSync(projectFile(`examples/${path}`), "utf8");
const batchInto = (out, ...args) => ["batch", "class", "--out", out, "--seed", "5", "--no-sandbox", ...args];
const filesIn = (folder) => (existsSync(folder) ? readdirSync(folder) : []);
const hasUnpacked = ({ temporary }, file) =>
  filesIn(temporary).some((folder) => existsSync(join(temporary, folder, file)));
const isEmptied = (redis) => until(async () => (await redis.keys()).length === 0);

describe.skipIf(!hasRedis())("a batch on workers", () => {
  test.skipIf(!hasPython())(
    "gives a local run's marks, though a worker dies and Redis restarts",
    async () => {
      const pause = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);\n";
      const { cwd, batch, read } = desk({
        "class/a-slow/exercise-2.3.ts": pause + example("right/exercise-2.3.ts"),
        "class/b-mistaken/work/exercise-2.3.ts": example("with-a-mistake/exercise-2.3.ts"),
        "class/c-slow/exercise-2.3.ts": pause + example("with-a-mistake/exercise-2.3.ts"),
        "class/d-python/exercise-2.3.py": example("right/exercise-2.3.py"),
        "class/e-scan/exercise-2.3.pdf": Buffer.from([0x25, 0x50, 0xff, 0x00]),
        ...Object.fromEntries(
          Array.from({ length: 15 }, (_, n) => [`class/f${n}/exercise-2.3.yaml`, answersWorth(n % 5)]),
        ),
      });
      const redis = await startRedis();
      const args = batchInto("spread", "--only", "2.3", "--queue", redis.url);
      const spread = running(args, { cwd });
      const local = batch("class", "--only", "2.3", "--seed", "5", "--no-sandbox");
      await spread.says("Waiting for a worker");

      const doomed = startWorker(redis.url);
      await until(() => hasUnpacked(doomed, "exercise-2.3.ts"));
      doomed.child.kill("SIGKILL");
      const jobKeys = (await redis.keys()).filter((key) => /:[\da-f-]{36}:[\da-f-]{36}$/.test(key));
      expect(jobKeys.length).toBeLessThanOrEqual(2);
      const worker = startWorker(redis.url);
      await until(() => filesIn(join(cwd, "spread/results")).length > 0);
      await redis.restart();

      const { status, stderr } = await spread.finished;
      expect([status, (await local).status], stderr).toEqual([0, 0]);
      expect(stderr).toContain("Lost Redis");
      expect(stderr + worker.output.stderr).not.toContain("open-sesame");
      const spreadFile = (path) => readFileSync(join(cwd, "spread", path), "utf8");
      expect(spreadFile("marks.csv")).toBe(read("marks.csv"));
      const results = filesIn(join(cwd, "marks/results")).map((name) => `results/${name}`);
      expect(results).toHaveLength(20);
      for (const path of results)
        expect(JSON.parse(spreadFile(path)).exercises).toEqual(JSON.parse(read(path)).exercises);
      expect(filesIn(join(cwd, "spread/history"))).toEqual([]);
      await isEmptied(redis);

      // With nothing changed, no worker is needed.
      worker.child.kill("SIGTERM");
      expect((await worker.finished).status).toBe(0);
      expect(await grade(args, { cwd })).toMatchObject({ status: 0, stderr: "" });
      expect(await redis.keys()).toEqual([]);
    },
  );

  test("sends a killed worker's job to another", async () => {
    const { cwd, totals } = desk({
      ...smallCourse("course"),
      "class/ann/1.js": "await new Promise((end) => setTimeout(end, 1000));\nconst square = (x) => x * x;",
    });
    const redis = await startRedis();
    const course = ["--course", join(cwd, "course")];
    const spread = running(batchInto("marks", "--only", "1", "--queue", redis.url, ...course), { cwd });
    const doomed = startWorker(redis.url, ...course);
    await until(() => hasUnpacked(doomed, "1.js"));
    doomed.child.kill("SIGKILL");
    // Spares the test the wait for the dead worker's lock to lapse.
    await redis.client.pexpire((await redis.client.keys("*:lock"))[0], 1);
    startWorker(redis.url, ...course);
    expect((await spread.finished).status).toBe(0);
    expect(totals()).toEqual({ ann: "2" });
  });

  test("is refused by a worker with another course, and kept apart from another batch", async () => {
    const [mine, theirs] = [1, 2].map((seconds) =>
      desk({
        ...smallCourse("course", seconds),
        "class/ann/work.js": `const square = (x) => x ** ${seconds + 1};`,
      }),
    );
    const redis = await startRedis();
    const start = ({ cwd }) =>
      running(batchInto("marks", "--only", "1", "--course", "course", "--queue", redis.url), { cwd });
    const [myBatch, theirBatch] = [start(mine), start(theirs)];
    const theirWorker = startWorker(redis.url, "--course", join(theirs.cwd, "course"));
    await myBatch.says("refuses this batch. The worker's course has a different exercise 1.");
    await theirWorker.says("Refusing batch");
    expect((await theirBatch.finished).status).toBe(0);
    expect(filesIn(join(mine.cwd, "marks/results"))).toEqual([]);

    startWorker(redis.url, "--course", join(mine.cwd, "course"));
    expect((await myBatch.finished).status).toBe(0);
    expect([mine.totals(), theirs.totals()]).toEqual([{ ann: "2" }, { ann: "0" }]);
    await isEmptied(redis);
  });

  test("lets a worker leave while one of its connections is down", async () => {
    const { client, url } = await startRedis();
    const worker = startWorker(url);
    await worker.says("is ready");
    const batch = randomUUID();
    await announce(client, batch, announcementFor([]));
    const cutOff = async () => {
      const [, id] = /^id=(\d+) .* cmd=bzpopmin/m.exec(await client.client("LIST")) ?? [];
      return id && client.client("KILL", "ID", id);
    };
    await until(cutOff);
    await withdraw(client, batch);
    await until(() => cutOff().then(() => worker.output.stderr.includes("Left batch")));
    expect(await client.keys("*")).toEqual([]);
  });

  test("holds a student back whom no worker can mark", async () => {
    const { cwd, row } = desk({ "class/ann/exercise-2.3.py": "yield_prior_mean = 0.2" });
    const redis = await startRedis();
    startWorker(redis.url, "--python", join(cwd, "no-python"));
    const { status, stderr } = await grade(batchInto("marks", "--only", "2.3", "--queue", redis.url), {
      cwd,
    });
    expect(status).toBe(2);
    expect(stderr).toMatch(/On worker .*Cannot find the program .*no-python/);
    expect(row("ann").total).toBe("");
  });

  test("stops at a wrong password, without printing it", async () => {
    const { url } = await startRedis();
    const { status, stderr } = await grade([
      "worker",
      "--no-sandbox",
      "--queue",
      url.replace("open", "shut"),
    ]);
    expect(status).toBe(2);
    expect(stderr).toMatch(/Cannot use Redis at 127\.0\.0\.1:\d+ \(WRONGPASS/);
    expect(stderr).not.toContain("sesame");
  });
});

test("an unreachable Redis or a malformed address is an error that shows no password", async () => {
  const { batch } = desk({ "class/ann/exercise-2.3.yaml": answersWorth(1) });
  const place = `127.0.0.1:${await closedPort()}`;
  for (const [address, message] of [
    [`redis://user:sesame@${place}`, `Cannot use Redis at ${place} (connect ECONNREFUSED`],
    [`user:sesame@${place}`, "--queue takes an address such as"],
  ]) {
    const { status, stderr } = await batch("class", "--only", "2.3", "--queue", address);
    expect(status).toBe(2);
    expect(stderr).toContain(message);
    expect(stderr).not.toContain("sesame");
  }
});

test("a worker does not start without isolation", async () => {
  const args = ["worker", "--queue", `redis://127.0.0.1:${await closedPort()}`];
  const { status, stderr } = await grade(args, { env: { BAYES_GRADER_ISOLATION: "none" } });
  expect(status).toBe(2);
  expect(stderr).toContain("--no-sandbox");
});
