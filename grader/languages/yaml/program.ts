import { posix } from "node:path";
import type { Place } from "../../../schemas/result.ts";
import type { ScannedName } from "../../core/language.ts";
import { once } from "../../core/memo.ts";
import type { Loaded, Program, Subject } from "../../core/program.ts";
import { outsideProblem, readFileInside, relativePath } from "../../core/read-inside.ts";
import type { AnswersFile } from "../../core/source-file.ts";
import { languagesOnDemand } from "../on-demand.ts";
import { asAnswers } from "../scanning.ts";
import type { Answers } from "./answers.ts";

const LONGEST_SHOWN_LINE = 200;

function describeAnswers(file: AnswersFile, { answers, broken }: Answers): Loaded {
  const lines = file.text.split(/\r\n?|\n/);
  const placeOf = (line: number): Place => ({
    file: file.path,
    line,
    code: lines[line - 1].trim().slice(0, LONGEST_SHOWN_LINE),
  });
  return {
    definitions: answers.map(({ name, line, value }) => ({
      name,
      place: placeOf(line),
      blank: value === null,
    })),
    problems: broken.map(({ name, line, message }) => ({
      failure: { kind: "exception", message },
      place: placeOf(line),
      names: name === undefined ? [] : [name],
    })),
  };
}

/** Typed answers as a program. Scalars stay text, as typed. `root` is the submission's folder. */
export function openAnswers(file: AnswersFile, root: string): Program {
  const answers = once(async () => (await languagesOnDemand.answers()).readAnswers(file.text));
  const subject = (name: string): Subject => ({
    name,
    read: async () => ({
      value: (await answers()).answers.find((answer) => answer.name === name)?.value ?? null,
    }),
    async *call({ calls }) {
      const message = `${name} must be a function, and YAML holds no code. Write it in a Python, R or TypeScript file.`;
      for (const _ of calls) yield { failure: { kind: "not-a-function", message } };
    },
    async readFile(path, maxBytes) {
      const steps = relativePath(path);
      if (steps === undefined) return outsideProblem(path);
      return readFileInside(file.root ?? root, posix.join(posix.dirname(file.path), steps), maxBytes);
    },
  });
  return {
    load: async () => describeAnswers(file, await answers()),
    subject,
    close: async () => {},
  };
}

/** As results give the language of typed answers. */
export const TYPED_ANSWERS = "yaml";

export async function namesInAnswers(text: string): Promise<ScannedName[]> {
  const { answers, broken } = (await languagesOnDemand.answers()).readAnswers(text);
  return [
    ...answers.map(({ name, value }): ScannedName => [name, value !== null]),
    ...asAnswers(broken.flatMap(({ name }) => name ?? [])),
  ];
}
