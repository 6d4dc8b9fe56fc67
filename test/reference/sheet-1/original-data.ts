import { readFileSync } from "node:fs";
import { outsideFile } from "../../support/needs.ts";

/** The rows of one of Roberto Trotta's data files, or undefined where it is absent. */
export function originalRows(name) {
  const file = outsideFile(`data/${name}`);
  const lines = file && readFileSync(file, "utf8").trim().split("\n");
  return lines?.map((line) => line.trim().split(/\s+/).map(Number));
}
