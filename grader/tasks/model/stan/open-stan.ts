/** A Stan program as a model. */

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Args } from "../../../../schemas/shape.ts";
import type { ModelTask } from "../../../../schemas/tasks/model.ts";
import type { Machine } from "../../../core/launcher.ts";
import type { Subject } from "../../../core/program.ts";
import { listOf, shorten } from "../../../core/words.ts";
import { privateFolder, removeFolder } from "../../../execution/sandbox/temporary-folders.ts";
import { elementOf } from "../../inputs/parameter-space.ts";
import { byQuery, type Density, failed, type Model, type Query, unreadable } from "../forms/model.ts";
import { matchNames, matchUnknowns, requireDimensions } from "../forms/names.ts";
import { allShapes, dataShapes, lengthsOf } from "../space.ts";
import { compiledStan, type Declared } from "./compile.ts";
import { stanSource } from "./source.ts";
import { findToolchain, missingTool, openShell } from "./toolchain.ts";

const RUN_SECONDS = 20;
const MAX_MESSAGE = 400;
/** The shell's statuses for a program that cannot be started. */
const CANNOT_START = [126, 127];

/** One variable of a program, and the stated name whose value it gets. */
interface Variable {
  own: string;
  stated: string;
  isInteger: boolean;
}

/** Throws unless the program's unknowns are the task's, and the task has all the data that it declares. */
function variablesOf(
  task: ModelTask,
  { inputs, parameters }: Declared,
): Record<"data" | "point", Variable[]> {
  const unknowns = matchUnknowns(task, Object.keys(parameters));
  const given = Object.keys(dataShapes(task));
  const data = matchNames(Object.keys(inputs), given);
  const lacking = Object.keys(inputs).filter((name) => !data.has(name));
  if (lacking.length > 0)
    throw unreadable(
      `The program asks for ${listOf(lacking)} as data, but is given only ${listOf(given)}. Put anything else in transformed data.`,
    );
  const variable = ([own, stated]: [string, string]): Variable => {
    const { type, dimensions } = inputs[own] ?? parameters[own];
    const shape = allShapes(task)[stated];
    requireDimensions(own, dimensions, shape);
    if (type !== "real" && (type !== "int" || elementOf(shape).type !== "integer"))
      throw unreadable(`Declare ${own} as ${elementOf(shape).type === "real" ? "real" : "int"}.`);
    return { own, stated, isInteger: type === "int" };
  };
  return { data: [...data].map(variable), point: [...unknowns].map(variable) };
}

/** As the compiled program reads them. A matrix goes by columns. */
function writeVariables(task: ModelTask, variables: Variable[], args: Args): string {
  const shapes = allShapes(task);
  const words = variables.flatMap(({ own, stated, isInteger }) => {
    const value = args[stated];
    const lengths = lengthsOf(value, shapes[stated]);
    const rows = value as number[][];
    const numbers =
      lengths.length === 2 ? (rows[0] ?? []).flatMap((_, at) => rows.map((row) => row[at])) : value;
    return [Number(isInteger), own, lengths.length, lengths, numbers].flat();
  });
  return [variables.length, ...words].join(" ");
}

function readDensity(line: string): Density {
  const [word] = line.split(" ", 1);
  const text = shorten(line.slice(word.length + 1).replace(/^Exception: /, ""), MAX_MESSAGE);
  if (word === "value") return { log: Number(text.replace("inf", "Infinity")) };
  if (word === "rejected") return { log: -Infinity, rejection: text };
  if (word === "refused") return { log: Number.NaN, refusal: text };
  const cause = word === "misfit" ? "unreadable" : "raised";
  return { log: Number.NaN, trouble: { status: "error", cause, message: `Stan says: ${text}` } };
}

export async function openStan(
  task: ModelTask,
  subject: Subject,
  answer: string,
  machine: () => Machine,
): Promise<Model> {
  const code = await stanSource(task, subject, answer);
  const toolchain = await findToolchain(machine(), subject.language);
  const compiled = await compiledStan(code, toolchain, (declared) => variablesOf(task, declared));
  const variables = variablesOf(task, compiled);
  const writeQuery = ({ data, points }: Query): string[] => [
    writeVariables(task, variables.data, data),
    `${points.length}`,
    ...points.map((point) => writeVariables(task, variables.point, point)),
  ];

  const folder = privateFolder();
  const staged = { from: join(folder, "log-density"), to: "log-density" };
  await writeFile(staged.from, compiled.executable, "base64");
  const shell = openShell(toolchain, Math.max(RUN_SECONDS, task.limits?.cpu_seconds ?? 0), {
    files: [staged],
  });
  return {
    async evaluate(queries) {
      const input = [queries.length, ...queries.flatMap(writeQuery)].join("\n");
      const script = "[ -x log-density ] || chmod +x log-density; ./log-density < input";
      const { status, output } = await shell.run(script, { input });
      if (CANNOT_START.includes(status))
        throw missingTool("The compiled Stan program does not start.", output);
      if (status !== 0)
        throw failed({ kind: "crash", message: `The Stan program crashed (status ${status}).` });
      const lines = output
        .split("\n")
        .filter((line) => /^(?:value|rejected|refused|misfit|error) /.test(line));
      return byQuery(queries, lines.map(readDensity));
    },
    async close() {
      await shell.close();
      await removeFolder(folder);
    },
  };
}
