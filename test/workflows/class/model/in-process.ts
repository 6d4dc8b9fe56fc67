/** A batch in this process, with a made-up course and a pool that runs nothing. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { totalOf } from "../../../../grader/marking/judge-task.ts";
import { markAndPublish } from "../../../../grader/workflows/class/batch.ts";
import { importClass, stateFor } from "../../../../grader/workflows/class/import/import-class.ts";
import { Store } from "../../../../grader/workflows/class/store.ts";

/** An edition is `{ key, points, essayPoints }`. Without `essayPoints` there is no essay. */
function courseOf({ key, points, essayPoints }) {
  const tasks = [
    { name: "rate", kind: "value", points, prompt: "The rate." },
    ...(essayPoints ? [{ name: "essay", kind: "text", points: essayPoints, prompt: "Why?" }] : []),
  ];
  const exercise = { id: "1", slug: "one", title: "One", statement: "S", tasks, data: [], dataHashes: {} };
  return {
    title: "Course",
    sourceFolder: "",
    exercises: [{ ...exercise, hash: [key, points, essayPoints].join() }],
    question: () => exercise,
  };
}

/** A piece of work is a number, and no two have the same score. */
export const scoreOf = (work, { key, points }) => (points * (((work * 37 + key * 11) % 97) + 2)) / 100;

export const workIn = (folder) => Number(readFileSync(join(folder, readdirSync(folder)[0]), "utf8"));

function resultOf({ submission, seed }, edition) {
  const work = workIn(submission);
  const rate = {
    name: "rate",
    kind: "value",
    status: "partial",
    score: scoreOf(work, edition),
    maxScore: edition.points,
  };
  const essay = {
    name: "essay",
    kind: "text",
    status: "manual",
    score: 0,
    maxScore: 0,
    answer: `Essay ${work}`,
  };
  const tasks = [rate, ...(edition.essayPoints ? [{ ...essay, manualPoints: edition.essayPoints }] : [])];
  const exercise = {
    id: "1",
    title: "One",
    ...totalOf(tasks),
    files: ["a.yaml"],
    languages: [],
    tasks,
    notices: [],
  };
  return { version: 1, seed, ...totalOf(tasks), exercises: [exercise], notices: [] };
}

export class Killed extends Error {
  code = "EROFS";
}

/** After `writesLeft` writes, it is as if the process had died. */
class MortalStore extends Store {
  writesLeft = Number.POSITIVE_INFINITY;

  write(path, content) {
    if (this.writesLeft-- <= 0) throw new Killed();
    super.write(path, content);
  }
}

export async function runInProcess(
  out,
  edition,
  request,
  { writes = Number.POSITIVE_INFINITY, mark = resultOf } = {},
) {
  const store = new MortalStore(out);
  store.writesLeft = writes;
  const pool = {
    concurrency: 2,
    mark: async (job) => mark(job, edition, resultOf),
    fingerprint: async () => "",
    async close() {},
  };
  const imported = await importClass(store, stateFor(store, request), courseOf(edition), {
    ...request,
    only: ["1"],
  });
  return markAndPublish(imported, store, async () => pool, request);
}
