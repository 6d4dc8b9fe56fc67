import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { GradeError, messageOf } from "../../../../core/errors.ts";
import type { Identity } from "../../identity.ts";
import type { Entry, HandIn, Platform } from "../platform.ts";

const METADATA = "submission_metadata.yml";

type Metadata = Record<
  string,
  { ":submitters"?: Record<string, string>[]; ":created_at"?: string } | undefined
>;

function readMetadata(entry: Entry | undefined): Metadata {
  if (!entry) return {};
  try {
    // Every value stays text, so that an id keeps its leading zeros. The key check takes quadratic time.
    const options = { schema: "failsafe", logLevel: "error", maxAliasCount: -1, uniqueKeys: false } as const;
    return parse(readFileSync(entry.path, "utf8"), options) ?? {};
  } catch (error) {
    throw new GradeError(`${METADATA} cannot be read (${messageOf(error).split("\n")[0]}). Export it again.`);
  }
}

function studentOf(submitter: Record<string, string>, folder: string): Identity {
  const { ":name": name, ":sid": sid, ":email": email } = submitter;
  const id = String(sid || email || folder);
  const kind = sid ? "student-number" : email ? "email" : "gradescope-submission";
  return { kind, id, name: String(name || id), email: email && String(email) };
}

function handIns(entries: Entry[]): HandIn[] {
  const metadata = readMetadata(entries.find(({ name }) => name === METADATA));
  return entries
    .filter(
      ({ name }) =>
        /^submission_\d+$/.test(name) || (/^\d{6,}\.pdf$/.test(name) && Object.hasOwn(metadata, name)),
    )
    .flatMap((entry) => {
      const { ":submitters": submitters, ":created_at": created } = metadata[entry.name] ?? {};
      const parts = [{ entry, as: entry.isFolder ? "" : entry.name }];
      const order = Date.parse(created ?? "") || undefined;
      return (submitters?.length ? submitters : [{}]).map((one) => ({
        student: studentOf(one, entry.name),
        parts,
        order,
        handedIn: order ? new Date(order).toISOString() : undefined,
      }));
    });
}

export const gradescope: Platform = {
  name: "Gradescope",
  option: "gradescope",
  owns: ({ name }) => name === METADATA || /^submission_\d+$|^\d{6,}\.pdf$/.test(name),
  handIns,
  sharesEntries: true,
  isPaperwork: ({ name }) => name === METADATA,
};
