/** The helpers and data that go with a code file. The work may lie in a folder as large as Downloads. */

import { posix } from "node:path";
import type { StagedFile } from "../core/launcher.ts";
import { remember } from "../core/memo.ts";
import type { CodeFile } from "../core/source-file.ts";
import { unlessThrown } from "../core/unless-thrown.ts";
import { languageOfScript } from "../languages/registry.ts";
import { type FoundFile, type Listing, listFolder, sizeOf, walkFolder } from "./folders.ts";
import { LIMITS, MEGABYTE } from "./limits.ts";
import { codeOf, mentionsIn } from "./mentions.ts";
import { formatOf, readText } from "./read-source.ts";
import { addressesIn } from "./write-ups/pictures.ts";

type Bounds = { files: number; bytes: number };

/** A folder within these bounds is copied whole. */
const SMALL_FOLDER: Bounds = { files: 300, bytes: 20 * MEGABYTE };
const ALL: Bounds = { files: LIMITS.totalFiles, bytes: LIMITS.totalBytes };
const MOST_HELPERS = 200;

/** A submission's folders. Its code files mostly share them, so each is looked at once. */
export interface Folders {
  list(folder: string): Listing;
  sizeOf(found: FoundFile): number;
}

const isNotebook = (path: string) => formatOf(path) === "jupyter";

export function foldersUnder(root: string): Folders {
  const [listings, sizes] = [new Map<string, Listing>(), new Map<FoundFile, number>()];
  return {
    list: (folder) => remember(listings, folder, () => listFolder(root, folder)),
    sizeOf: (found) => remember(sizes, found, () => sizeOf(found)),
  };
}

/** As many of the files, in order, as fit within the bounds. */
function within(disk: Folders, files: Iterable<FoundFile>, bounds: Bounds): FoundFile[] {
  const kept: FoundFile[] = [];
  let room = bounds.bytes;
  for (const found of files) {
    if (kept.length === bounds.files) break;
    const size = disk.sizeOf(found);
    if (size > room) continue;
    room -= size;
    kept.push(found);
  }
  return kept;
}

function wholeIfSmall(disk: Folders, folder: string): FoundFile[] {
  const { files, complete } = walkFolder(disk.list, folder, SMALL_FOLDER.files);
  if (!complete || files.length > SMALL_FOLDER.files) return [];
  const plain = files.filter(({ path }) => !isNotebook(path));
  return within(disk, plain, SMALL_FOLDER).length === plain.length ? plain : [];
}

/** The folder of a file, and those above it up to `top`. */
function foldersAbove(path: string, top: string): string[] {
  const folder = posix.dirname(path);
  return folder === top || folder === "." ? [folder] : [folder, ...foldersAbove(folder, top)];
}

/** What the code names, and what the scripts that it names name in turn. */
function mentionedFiles(
  disk: Folders,
  main: Omit<CodeFile, "language">,
  top: string,
): Record<"exactly" | "perhaps", FoundFile[]> {
  const found = { exactly: [] as FoundFile[], perhaps: [] as FoundFile[] };
  const included = JSON.stringify([
    ...main.cells.flatMap(({ file }) => file ?? []),
    ...(main.writeUps ?? [])
      .flatMap(({ markdown }) => addressesIn(markdown))
      .filter((path) => !path.startsWith("data:")),
  ]);
  const scripts = new Map([[main.path, () => `${codeOf(main)}\n${included}`]]);
  const opened = new Set<string>();
  const add = (file: FoundFile, how: keyof typeof found, follow: boolean) => {
    found[how].push(file);
    const isNewScript = follow && languageOfScript(file.path) && !scripts.has(file.path);
    // If a helper cannot be read, the interpreter will say what is wrong with it.
    const read = () => unlessThrown(() => readText(file.file, LIMITS.codeBytes)) ?? "";
    if (isNewScript && scripts.size < MOST_HELPERS) scripts.set(file.path, read);
  };
  for (const [path, read] of scripts) {
    const mentions = mentionsIn(read());
    const folders = new Set([...foldersAbove(path, top), ...foldersAbove(main.path, top)]);
    for (const folder of folders) {
      for (const file of disk.list(folder).files) {
        const name = posix.basename(file.path);
        const how = name === "__init__.py" ? "exactly" : mentions(name);
        if (how) add(file, how, how === "exactly");
      }
      for (const inner of disk.list(folder).folders) {
        if (mentions(posix.basename(inner)) !== "exactly") continue;
        folders.add(inner);
        if (!opened.has(inner)) for (const file of wholeIfSmall(disk, inner)) add(file, "perhaps", false);
        opened.add(inner);
      }
    }
  }
  return found;
}

/** CmdStan would run the program that lies beside a model, though it was built for another machine. */
function withoutCompiledModels(files: FoundFile[]): FoundFile[] {
  const paths = new Set(files.map(({ path }) => path));
  return files.filter(({ path }) => !paths.has(path.replace(/(?:\.exe)?$/, ".stan")));
}

/**
 * The files to copy for `main`, which lies under the folder `top`: those that the code names, and
 * all the others too if the folder is small.
 */
export function neighboursOf(main: CodeFile, disk: Folders, top: string): StagedFile[] {
  const { exactly, perhaps } = mentionedFiles(disk, main, top);
  const folders = foldersAbove(main.path, top);
  const itself = disk.list(folders[0]).files.filter(({ path }) => path === main.path && !isNotebook(path));
  const others = [...new Set([top, folders[0]])].flatMap((folder) => wholeIfSmall(disk, folder));
  const likely = within(disk, new Set(perhaps), { ...ALL, bytes: ALL.bytes / 5 });
  const all = new Set([...itself, ...exactly, ...likely, ...others]);
  return within(disk, withoutCompiledModels([...all]), ALL).map(({ file, path }) => ({
    from: file,
    to: path,
  }));
}

/** Just the files that the code of `main` names, under the folder `root`. */
export function namedNeighbours(main: Omit<CodeFile, "language">, root: string): FoundFile[] {
  const { exactly, perhaps } = mentionedFiles(foldersUnder(root), main, ".");
  return [...exactly, ...perhaps];
}
