/** The six pieces of MCMC homework in test/homework, and how each is run without the grader. */
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../grader/core/package-files.ts";
import { builtInCourse } from "../grader/course/load.ts";

export interface Piece {
  id: string;
  file: string;
  /** Code inside the function of a task that no chain needs. A comment can follow it. */
  inFunction: string;
  /** The same code with a mistake. */
  mistaken: string;
}

export const PIECES: Piece[] = [
  { id: "1.7", file: "supernovae.ipynb", inFunction: "/ (1 + z)**2 * u.Mpc", mistaken: "/ (1 + z) * u.Mpc" },
  { id: "2.12", file: "drug_trial.py", inFunction: "d = stats.beta(a, b)", mistaken: "d = stats.beta(b, a)" },
  { id: "2.13", file: "long_jump.py", inFunction: "n = chains.shape[1]", mistaken: "n = chains.shape[0]" },
  {
    id: "2.14",
    file: "soil.Rmd",
    inFunction: "soil_joint_density <- function(mu, w) {",
    mistaken: "soil_joint_density <- function(mu, w) { w <- 1 - w",
  },
  {
    id: "3.4",
    file: "eclipse.ipynb",
    inFunction: "np.ones(len(x)), ex]), dx, sigma)",
    mistaken: "np.ones(len(x)), ex]), dx, sigma**2)",
  },
  {
    id: "5.5",
    file: "line_fit.ipynb",
    inFunction: "K, d = walkers.shape",
    mistaken: "K, d = len(walkers), 1",
  },
];

/** Copies a piece to a new folder, with the exercise's data. */
export function copyOf({ id }: Piece, folder: string): string {
  const course = builtInCourse();
  cpSync(join(packageRoot, "test/homework", id), folder, { recursive: true });
  for (const name of course.exercise(id).data ?? []) cpSync(course.dataFile(id, name), join(folder, name));
  return folder;
}

export function commandToRun({ file }: Piece): string[] {
  if (file.endsWith(".ipynb")) return ["jupyter", "execute", file];
  return file.endsWith(".py")
    ? ["python", file]
    : ["Rscript", "-e", `rmarkdown::render("${file}", run_pandoc = FALSE)`];
}

/** Its code as a notebook's cells. nbgrader takes nothing else, so a script is run from one. */
export function cellsOf(piece: Piece): string[] {
  if (!piece.file.endsWith(".ipynb"))
    return [`import subprocess\nsubprocess.run(${JSON.stringify(commandToRun(piece))}, check=True)`];
  const { cells } = JSON.parse(
    readFileSync(join(packageRoot, "test/homework", piece.id, piece.file), "utf8"),
  );
  return (cells as { cell_type: string; source: string[] }[])
    .filter(({ cell_type }) => cell_type === "code")
    .map(({ source }) => source.join(""));
}
