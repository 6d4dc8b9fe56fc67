import { GradeError } from "../../../core/errors.ts";
import type { ColumnChoice, Gradebook } from "../platforms/platform.ts";
import { PLATFORMS } from "../platforms/registry.ts";
import { readMaximum, readTable } from "../spreadsheet.ts";

export async function readGradebook(file: string, choice: ColumnChoice = {}): Promise<Gradebook> {
  const formats = PLATFORMS.flatMap(({ gradebook }) => gradebook ?? []);
  for (const format of formats) {
    const table = await readTable(file, (cells) => format.isHeader(cells, choice));
    if (!table) continue;
    const gradebook = format.read(table, file, choice);
    const unscaled = gradebook.rows.find(({ maximum }) => !(readMaximum(maximum) > 0));
    if (!unscaled) return gradebook;
    throw new GradeError(
      `${file} gives no maximum to scale the marks to: its ${format.maximumIn} should hold a number above 0, such as 1000.00, not "${unscaled.maximum}".`,
    );
  }
  const descriptions = formats.map(({ description }) => description).reverse();
  throw new GradeError(`${file} is neither ${descriptions.join(" nor ")}.`);
}
