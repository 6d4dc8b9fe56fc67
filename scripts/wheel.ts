/** Writes the wheel and the R package from dist/. `npm run wheel -- DIR` chooses the folder. */

import { join } from "node:path";
import { writeEntries } from "../grader/workflows/entries.ts";
import { notebookPackages } from "../grader/workflows/packages.ts";

const folder = process.argv[2] ?? ".";
const packages = await notebookPackages();
writeEntries(folder, packages);
for (const { path } of packages) console.log(`Wrote ${join(folder, path)}`);
