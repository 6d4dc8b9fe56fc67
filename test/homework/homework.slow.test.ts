/** FULL_HOMEWORK=1 runs the chains at their full length. */
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, grade } from "../support/grade.ts";
import { condaPythonEnvironment, hasJags, hasKnitr } from "../support/needs.ts";
import { fullVersion, SHORT_VERSIONS, shortVersion } from "./short-versions.ts";

const tools = condaPythonEnvironment();
const filesOf = process.env.FULL_HOMEWORK ? fullVersion : shortVersion;
const ids = Object.keys(SHORT_VERSIONS);
const student = (id) => `student-${id.replace(".", "-")}`;
const timeout = 1_200_000;

/** Each task that lost marks, with the reason. Those that a person marks are worth nothing until then. */
const lostIn = ({ tasks }) =>
  tasks
    .filter(
      ({ score, maxScore, optional, cause }) => score < maxScore && !(optional && cause === "not-found"),
    )
    .map(({ name, cause, message }) => `${name} (${cause}): ${message}`);

async function markedInBatch(cwd, only, env) {
  const { stderr } = await grade(["batch", "class", "--only", only.join(), "--out", "marks"], { cwd, env });
  return only.map((id) => {
    const { exercises } = JSON.parse(readFileSync(join(cwd, "marks/results", `${student(id)}.json`), "utf8"));
    const exercise = exercises.find((one) => one.id === id);
    expect(lostIn(exercise), stderr).toEqual([]);
    return exercise;
  });
}

describe.skipIf(!tools || !hasJags() || !hasKnitr())("real homework earns every mark", () => {
  test("in a batch", { timeout }, async () => {
    const files = ids.flatMap((id) =>
      Object.entries(filesOf(id)).map(([name, text]) => [`class/${student(id)}/${name}`, text]),
    );
    expect(await markedInBatch(folderWith(Object.fromEntries(files)), ids, tools)).toHaveLength(ids.length);
  });

  test.each(ids)("alone, and then from its pack with no chain run again: %s", { timeout }, async (id) => {
    const [cwd, inbox, env] = [
      folderWith(filesOf(id)),
      folderWith(),
      { ...tools, XDG_CACHE_HOME: folderWith() },
    ];
    const { stdout, status } = await grade([id, "--json"], { cwd, env });
    expect(lostIn(JSON.parse(stdout).exercises[0])).toEqual([]);
    expect(status).toBe(0);

    mkdirSync(join(inbox, "class"));
    await grade(["pack", id, "--out", join(inbox, "class", `${student(id)}.zip`)], { cwd, env });
    const [{ tasks }] = await markedInBatch(inbox, [id], env);
    const draws = tasks.filter(({ kind, optional }) => kind === "draws" && !optional);
    expect(new Set(draws.map(({ kept }) => kept))).toEqual(new Set([true]));
  });
});
