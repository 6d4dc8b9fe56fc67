import type { Notice, Place } from "../../schemas/result.ts";
import type { Candidate } from "../intake/submission.ts";
import { failureVerdict, NOT_ATTEMPTED, NOT_FOUND } from "../kinds/failure.ts";
import type { Verdict } from "../kinds/kind.ts";
import { nearestName, normaliseName } from "../names.ts";
import { describePlace } from "../report/place.ts";
import { findDefinition } from "../runner/find-definition.ts";
import type { Definition, Loaded, LoadProblem, Program } from "../runner/program.ts";

/** A candidate file, once it has run. */
export interface LoadedFile extends Candidate, Loaded {
  program: Program;
}

export type Location =
  | { file: LoadedFile; definition: Definition; notice?: Notice }
  | { file?: undefined; verdict: Verdict; place?: Place };

const ASSIGNED_NAME = /(?<![\w.])[\w.]{1,100}(?= {0,20}(?:=(?!=)|<-))/g;

const isNamed = (names: string[], name: string): boolean =>
  names.some((other) => normaliseName(other) === normaliseName(name));

/** The statement that should have defined a name and failed. No unrelated one is blamed for a placeholder. */
function problemBehind(
  { problems, taskNames, definitions }: LoadedFile,
  name: string,
): LoadProblem | undefined {
  const own = problems.findLast(({ names }) => isNamed(names, name));
  if (own || !taskNames.includes(name)) return own;
  if (definitions.some((definition) => isNamed([definition.name], name))) return undefined;
  const nameless = problems.filter(({ names }) => names.length === 0);
  return nameless.find(({ place }) => place.code?.includes(name)) ?? nameless[0];
}

/** Whether any line of code sets a name, even inside a function. */
const setsAnywhere = ({ file }: LoadedFile, name: string): boolean =>
  file.language !== "yaml" &&
  file.cells.some(({ code }) => isNamed(code.replace(/(?:#|\/\/).*/g, "").match(ASSIGNED_NAME) ?? [], name));

function notFound(name: string, files: LoadedFile[], courseTasks: Set<string>): Location {
  const definitions = files.flatMap((file) => file.definitions);
  const placeholder = definitions.find((definition) => isNamed([definition.name], name));
  if (placeholder)
    return { verdict: { status: "missing", message: NOT_ATTEMPTED }, place: placeholder.place };
  const spare = definitions
    .map((definition) => definition.name)
    .filter((other) => !courseTasks.has(normaliseName(other)));
  const nearest = nearestName(name, spare);
  if (nearest)
    return {
      verdict: { status: "missing", message: `Not found. You define ${nearest}: rename it to ${name}.` },
    };
  const hidden = files.find((file) => file.taskNames.includes(name) || setsAnywhere(file, name));
  const message = hidden
    ? `${name} appears in ${hidden.file.path}, but is not defined once the file has run. Set it at the top level, outside any function.`
    : NOT_FOUND;
  return { verdict: { status: "missing", message } };
}

/** Where a task is answered: in the best code file that has it, else in the best YAML file. */
export function locate(name: string, files: LoadedFile[], courseTasks: Set<string>): Location {
  const firstWith = (inYaml: boolean) =>
    files
      .filter(({ file }) => (file.language === "yaml") === inYaml)
      .map((file) => ({
        file,
        definition: findDefinition(file.definitions, name),
        problem: problemBehind(file, name),
      }))
      .find(({ definition, problem }) => definition || problem);
  const [code, yaml] = [firstWith(false), firstWith(true)];
  if (code?.definition) {
    const message = `${name} is in both ${code.file.file.path} and ${yaml?.file.file.path}. The code was marked.`;
    return {
      file: code.file,
      definition: code.definition,
      notice: yaml?.definition && { kind: "overridden", message },
    };
  }
  if (yaml?.definition) return { file: yaml.file, definition: yaml.definition };

  const { file, problem } = code ?? yaml ?? {};
  if (!file || !problem) return notFound(name, files, courseTasks);
  const verdict = failureVerdict(problem.failure);
  const trace = verdict.trace?.length ? verdict.trace : [problem.place];
  const notes = causesOf(
    problem.failure.message,
    file.problems.filter((other) => other !== problem),
  );
  return {
    verdict: verdict.status === "missing" ? verdict : { ...verdict, trace, notes },
    place: problem.place,
  };
}

/** A line for each failed statement that would have defined a name that a message mentions. */
export function causesOf(message: string, problems: LoadProblem[]): string[] {
  const words = new Set(message.split(/[^\p{L}\p{N}_.$]+/u));
  return problems.flatMap(({ names, place, failure }) => {
    const name = names.find((defined) => words.has(defined));
    return name ? [`${name} comes from ${describePlace(place)}, which failed: ${failure.message}`] : [];
  });
}
