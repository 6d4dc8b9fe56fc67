import type { Task } from "../../../schemas/exercise.ts";
import type { Exercise } from "../../course/course.ts";
import { detailLines, taskWorth } from "../task-text.ts";
import { PYTHON_ADVICE, pythonPlaceholder, pythonRecord } from "./python.ts";
import { recordExample, type Starter, type Suggest, titleOf } from "./starter.ts";

type Cell = [type: "markdown" | "code", source: string];

function taskCells(task: Task): Cell[] {
  const options = Object.entries(task.kind === "choice" ? task.options : {});
  const question = [
    `### \`${task.name}\` (${taskWorth(task)})`,
    task.prompt.trim(),
    options.map(([key, { text }]) => `- \`"${key}"\`: ${text.trim()}`).join("\n"),
  ];
  return [
    ["markdown", question.filter(Boolean).join("\n\n")],
    ["code", pythonPlaceholder(task, [...detailLines(task, 75), ...recordExample(task, pythonRecord)])],
  ];
}

const exerciseCells = (exercise: Exercise, command: Suggest): Cell[] => [
  ["markdown", `# ${titleOf(exercise)}\n\n${exercise.statement.trim()}\n\n${PYTHON_ADVICE}`],
  ...exercise.tasks.flatMap(taskCells),
  ["markdown", "### Mark your work\n\nSave the notebook, then run this cell."],
  // IPython expands braces and dollars unless they are doubled.
  ["code", `!${command(exercise.id.replace(/[^\p{L}\d._-]/gu, "-")).replace(/[{}$]/g, "$&$&")}`],
];

/** A Jupyter notebook for a Python kernel, where the statement stays Markdown and is typeset. */
export const notebookStarter: Starter = {
  extension: "ipynb",
  write(exercises, command) {
    const cells = exercises
      .flatMap((exercise) => exerciseCells(exercise, command))
      .map(([type, source], index) => ({
        cell_type: type,
        id: `cell-${index + 1}`,
        metadata: {},
        source: source.split(/(?<=\n)/),
        ...(type === "code" && { execution_count: null, outputs: [] }),
      }));
    const metadata = {
      kernelspec: { display_name: "Python 3", language: "python", name: "python3" },
      language_info: { name: "python" },
    };
    return `${JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 5 }, null, 1)}\n`;
  },
};
