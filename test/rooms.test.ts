import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { LANGUAGES } from "../grader/languages/registry.ts";
import { PLATFORMS } from "../grader/workflows/class/platforms/registry.ts";
import { Task } from "../schemas/exercise.ts";
import { projectFile } from "./support/grade.ts";

/** Lowest first. */
const ROOMS = "core execution languages submissions tasks course marking reports workflows cli".split(" ");

const sources = new Map(
  readdirSync(projectFile("grader"), { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts") && !path.includes("/template/"))
    .map((path) => [
      path,
      readFileSync(projectFile(`grader/${path}`), "utf8").replace(/^\s*(?:\/\/|\/?\*).*/gm, ""),
    ]),
);
const roomOf = (path) => ROOMS.indexOf(path.split("/")[0]);
const importsOf = (path, pattern) =>
  [...sources.get(path).matchAll(pattern)]
    .map(([, target]) => posix.join(posix.dirname(path), target))
    .filter((target) => sources.has(target));
const filesWith = (pattern, allowed) =>
  [...sources].filter(([path, code]) => pattern.test(code) && !allowed.test(path)).map(([path]) => path);

test("the engine is its rooms, and nothing else", () => {
  expect(readdirSync(projectFile("grader")).sort()).toEqual(ROOMS.toSorted());
});

test("a room imports only from those below it", () => {
  const upward = [...sources.keys()].flatMap((path) =>
    importsOf(path, /(?:from |import\()"(\.[^"]+)"/g)
      .filter((target) => roomOf(target) > roomOf(path))
      .map((target) => `${path} -> ${target}`),
  );
  expect(upward).toEqual([]);
});

test("no files load each other in a circle", () => {
  const finished = new Set();
  const circlesFrom = (path, trail) => {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(" -> ")];
    if (finished.has(path)) return [];
    const circles = importsOf(path, /^import (?!type )[^;]*?from "(\.[^"]+)"/gm).flatMap((next) =>
      circlesFrom(next, [...trail, path]),
    );
    finished.add(path);
    return circles;
  };
  expect([...sources.keys()].flatMap((path) => circlesFrom(path, []))).toEqual([]);
});

test("code loads on demand only through a room's own list, a registry or the start-up", () => {
  const lists = /on-demand\.ts$|^tasks\/kinds\.ts$|^cli\/commands\/|^core\/start-up\//;
  expect(filesWith(/(?<!typeof )(?<![\w.])import\("/, lists)).toEqual([]);
});

test("only the languages' own room names one", () => {
  const names = LANGUAGES.map(({ name }) => name).join("|");
  const branchOrList = `(?:language|\\.name) [!=]== "(?:${names}|yaml)"|\\["(?:${names})"[,\\]]|languageNamed\\("`;
  // The handouts list the starters that are written ahead.
  expect(filesWith(new RegExp(branchOrList), /^languages\/|release\/handouts\.ts$/)).toEqual([]);
});

test("only the tasks' own room branches on a kind, or on the keys that a task has", () => {
  const kinds = Task.oneOf.map(({ properties }) => properties.kind.const).join("|");
  expect(filesWith(new RegExp(`kind [!=]== "(?:${kinds})"|" in [\\w.]*task\\b`), /^tasks\//)).toEqual([]);
});

test("only a platform's own folder and the command line name it", () => {
  const names = PLATFORMS.map(({ name }) => name).join("|");
  // The first format of batch.json is read as it was written.
  const allowed = /^workflows\/class\/(?:platforms\/|migrate-state\.ts)|^cli\//;
  expect(filesWith(new RegExp(`["\`](?:${names})\\b|\\bis(?:${names})\\b`, "i"), allowed)).toEqual([]);
});

test("the sentences of marking are in one file", () => {
  const sentence = /["`][^"`\n]*\w \w[^"`\n]*\.["`]/;
  const worded = [...sources].filter(
    ([path, code]) => path.startsWith("marking/") && sentence.test(code.replace(/new Error\(.*/g, "")),
  );
  expect(worded.map(([path]) => path)).toEqual(["marking/wording.ts"]);
});
