import { isUtf8 } from "node:buffer";
import { mkdir, open, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { messageOf, UnreadableSubmission } from "../core/errors.ts";
import { inMegabytes, MEGABYTE } from "./limits.ts";

export interface ZipLimits {
  /** The unpacked size of all files. Past it, or past `maxFiles`, the zip is refused before any is written. */
  maxBytes: number;
  maxFiles: number;
  /** An entry in more folders than this, or larger than `maxFileBytes`, is skipped. */
  maxDepth: number;
  maxFileBytes?: number;
}

export interface SkippedEntry {
  /** As the zip spells it, with forward slashes. */
  path: string;
  /** A clause, such as "it is a link". */
  reason: string;
}

export interface Extracted {
  /** The files written, relative to the destination, with forward slashes. */
  files: string[];
  skipped: SkippedEntry[];
}

/** Folders and unwanted entries count towards no limit but this multiple of `maxFiles`. */
const LISTED_PER_FILE = 40;
const FILE_TYPE = 0o170000;
const LINK = 0o120000;
/** Errors that are this machine's, and no fault of an entry. */
const MACHINE_FAULTS = new Set(["ENOSPC", "EDQUOT", "EROFS", "EMFILE", "ENFILE", "EIO"]);

async function listEntries(zip: ZipFile): Promise<{ path: string; entry: Entry }[]> {
  const listed = [];
  for await (const entry of zip.eachEntry()) {
    // macOS writes UTF-8 names without setting the flag that says so.
    const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? 0x800 : 0);
    const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
    listed.push({ path: name.replace(/^(?:\.\/)+/, ""), entry });
  }
  return listed;
}

function reasonToSkip(path: string, entry: Entry, limits: ZipLimits): string | undefined {
  const steps = path.split("/");
  if (/^(?:\/|[a-z]:\/)/i.test(path) || steps.includes("..")) return "its path leads outside the zip";
  if (((entry.externalFileAttributes >>> 16) & FILE_TYPE) === LINK) return "it is a link";
  if (entry.isEncrypted()) return "it is protected by a password";
  if (steps.length - 1 > limits.maxDepth) return `it lies more than ${limits.maxDepth} folders deep`;
  const { maxFileBytes = Infinity } = limits;
  return entry.uncompressedSize > maxFileBytes ? `it is larger than ${inMegabytes(maxFileBytes)}` : undefined;
}

async function writeEntry(zip: ZipFile, entry: Entry, target: string): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  const file = await open(target, "wx");
  async function* checked(): AsyncGenerator<Buffer> {
    let checksum = 0;
    // yauzl ends the stream with an error if it outgrows the size that the zip declared.
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error("its checksum is wrong");
  }
  await pipeline(checked, file.createWriteStream({ highWaterMark: MEGABYTE })).catch(async (error) => {
    await rm(target);
    throw error;
  });
}

function reasonOfFailure(error: unknown): string {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (MACHINE_FAULTS.has(code ?? "")) throw error;
  if (code === "EEXIST" || code === "ENOTDIR") return "another entry has the same name";
  if (syscall || code === "ERR_INVALID_ARG_VALUE") return "its name cannot be used on this system";
  return `it is damaged (${messageOf(error)})`;
}

/**
 * Unpacks the regular files of a zip that are `wanted`. Nothing is overwritten, no link is made, and no entry
 * lands outside `destination`. A bad entry is reported and costs no other. Throws `UnreadableSubmission` if
 * the zip as a whole is broken or past a limit.
 */
export async function extractZip(
  zipPath: string,
  destination: string,
  limits: ZipLimits,
  wanted: (path: string) => boolean = () => true,
): Promise<Extracted> {
  const refusal = (why: string) => new UnreadableSubmission(`${basename(zipPath)} ${why}`);
  const broken = (error: unknown): never => {
    const cause = messageOf(error).split(/\. |\n/)[0];
    throw refusal(`cannot be opened as a zip (${cause}). Make or download the zip again.`);
  };
  const tooMany = refusal(`holds more than ${limits.maxFiles} files. Zip only the work and its data.`);
  // With decodeStrings, yauzl would give up on the whole zip at the first bad name.
  const zip = await yauzl.openPromise(zipPath, { autoClose: false, decodeStrings: false }).catch(broken);
  try {
    if (zip.entryCount > LISTED_PER_FILE * Math.max(limits.maxFiles, 1000)) throw tooMany;
    const entries = (await listEntries(zip).catch(broken))
      .filter(({ path }) => path !== "" && !path.endsWith("/") && wanted(path))
      .map((item) => ({ ...item, reason: reasonToSkip(item.path, item.entry, limits) }));
    const usable = entries.filter(({ reason }) => reason === undefined);
    if (usable.length > limits.maxFiles) throw tooMany;
    if (usable.reduce((sum, { entry }) => sum + entry.uncompressedSize, 0) > limits.maxBytes) {
      throw refusal(`unpacks to more than ${inMegabytes(limits.maxBytes)}. Zip only the work and its data.`);
    }
    await mkdir(destination, { recursive: true });
    const extracted: Extracted = { files: [], skipped: [] };
    for (const { path, entry, reason: known } of entries) {
      const reason = known ?? (await writeEntry(zip, entry, join(destination, path)).catch(reasonOfFailure));
      if (reason) extracted.skipped.push({ path, reason });
      else extracted.files.push(path);
    }
    return extracted;
  } finally {
    zip.close();
  }
}
