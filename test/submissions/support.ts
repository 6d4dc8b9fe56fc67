import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { ZipFile } from "yazl";

/** A folder that holds these files until the test ends. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "intake test "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function zipOf(files, optionsOf = (_path) => ({})) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files))
    zip.addBuffer(Buffer.from(content), path, optionsOf(path));
  zip.end();
  return buffer(zip.outputStream);
}

export const notebookOf = (sources, metadata = {}) =>
  JSON.stringify({
    nbformat: 4,
    metadata,
    cells: [
      { cell_type: "markdown", source: "hpd_95 = 1" },
      ...sources.map((source) => ({ cell_type: "code", source })),
    ],
  });
