import type { Task } from "../../../schemas/exercise.ts";
import { wheelName } from "../../core/package-files.ts";
import type { Question } from "../../course/course.ts";
import { pythonStarter } from "../../languages/python/starter.ts";
import type { Suggest } from "../../reports/terminal/progress.ts";
import { detailLines } from "../../reports/terminal/task-text.ts";
import { CLOSING_TITLE } from "../../submissions/write-ups/given.ts";
import { isManual, isPlot } from "../../tasks/kinds.ts";
import { recordExample, slotOf, titleOf } from "./starter-text.ts";
import type { Starter } from "./starters.ts";
import { placeholderMarkdown, questionMarkdown } from "./write-up-starter.ts";

type Cell = [type: "markdown" | "code", source: string];

function answerCell(task: Task): Cell {
  const inWords = placeholderMarkdown(task);
  if (inWords) return ["markdown", inWords];
  if (isPlot(task)) return ["code", "# Draw the plot here, and save the notebook with the plot showing."];
  const notes = [...detailLines(task, 75), ...recordExample(task, pythonStarter)];
  return ["code", pythonStarter.placeholder(slotOf(task, notes))];
}

function taskCells(task: Task): Cell[] {
  const cells: Cell[] = [["markdown", questionMarkdown(task)], answerCell(task)];
  return isManual(task) ? cells : [...cells, ["code", `check(${JSON.stringify(task.name)})`]];
}

const inShell = ({ id }: Question): string => id.replace(/[^\p{L}\d._-]/gu, "-");

/**
 * Marking leaves out the magics, and stands in for the package. On Colab, `grade start` writes the data and remembers
 * the edition. Its starter is not wanted there, where `pack` would take it for the work.
 */
function setUpCell(exercises: Question[]): Cell {
  const edition = "$(test -d student && echo --course student)";
  const lines = [
    "# Run this first. On Colab, upload the .whl file before you do, and student.zip if you were given one.",
    'if "google.colab" in str(get_ipython()):',
    `    %pip install --quiet "./${wheelName()}[node]"`,
    "    !test -f student.zip && unzip -qn student.zip",
    ...exercises
      .map(inShell)
      .map((id) => `    !grade start ${id} --lang js ${edition} >/dev/null && rm exercise-${id}.js`),
    "try:",
    "    from bayes_grader import check, hint, pack, show",
    "except ImportError:",
    "    def check(name):",
    `        print("To check here, run: %pip install ${wheelName()}")`,
  ];
  return ["code", lines.join("\n")];
}

const exerciseCells = (exercise: Question, command: Suggest): Cell[] => [
  ["markdown", `# ${titleOf(exercise)}\n\n${exercise.statement.trim()}\n\n${pythonStarter.advice}`],
  ...exercise.tasks.flatMap(taskCells),
  ["markdown", `### ${CLOSING_TITLE}\n\nSave the notebook, then run this cell.`],
  // IPython expands braces and dollars unless they are doubled.
  [
    "code",
    `${exercise.stamp ? `# ${exercise.stamp}\n` : ""}!${command(inShell(exercise)).replace(/[{}$]/g, "$&$&")}`,
  ],
];

/** A Jupyter notebook for a Python kernel, where the statement stays Markdown and is typeset. */
export const notebookStarter: Starter = {
  names: ["notebook", "jupyter"],
  extension: "ipynb",
  write(exercises, command) {
    const cells = [
      setUpCell(exercises),
      ...exercises.flatMap((exercise) => exerciseCells(exercise, command)),
    ].map(([type, source], index) => ({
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
