import { indexBy } from "../../identity.ts";
import { type Entry, type HandIn, joinPieces, type Platform } from "../platform.ts";
import { brightspaceGradebook } from "./gradebook.ts";

/** `owner` is the name, which some sites put after a login. The time has no colon. */
const pattern =
  /^(?<id>\d+-\d+) - (?<owner>.+?) - (?<date>(?:(?! - ).)*\d{4}(?:-\d\d-\d\d)?),?\s(?<hour>\d\d?)(?<minute>\d\d)(?:\s?(?<half>[ap])\.?m\.?)?(?: - (?<file>.+))?$/i;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** Only a date that names its month in English is read. */
function timeOf({ date, hour, minute, half }: Record<string, string>): number | undefined {
  const month = MONTHS.indexOf(/\p{L}{3}/u.exec(date)?.[0].toLowerCase() ?? "");
  const [day, year] = date.match(/\d+/g)?.map(Number) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return (month >= 0 && Date.UTC(year, month, day, hours, Number(minute))) || undefined;
}

function handIns(entries: Entry[]): HandIn[] {
  const uploads = entries.flatMap((entry) => {
    const fields = pattern.exec(entry.name)?.groups;
    return fields ? [{ entry, fields, order: timeOf(fields) }] : [];
  });
  const uploadsOf = indexBy(uploads, ({ fields }) => [fields.id]);
  const pieces = uploads.map(({ entry, fields: { id, owner, file }, order }): HandIn => {
    const own = uploadsOf(id);
    const times = new Set(
      own.map(({ fields: { date, hour, minute, half } }) => [date, hour, minute, half].join()),
    );
    const isUnordered = times.size > 1 && own.some((upload) => upload.order === undefined);
    return {
      student: { kind: "brightspace-user", id, name: owner.replace(/^.* - /, "") },
      parts: [{ entry, as: file ?? (entry.isFolder ? "" : entry.name) }],
      order: isUnordered ? undefined : order,
      handedIn: isUnordered || !order ? undefined : new Date(order).toISOString().slice(0, 19),
      problems: isUnordered
        ? ["The dates of their uploads cannot be read, so all were marked together."]
        : [],
    };
  });
  return joinPieces(pieces, ({ student, order }) => `${order} ${student.id}`);
}

export const brightspace: Platform = {
  name: "Brightspace",
  option: "brightspace",
  gradebook: brightspaceGradebook,
  owns: ({ name }) => pattern.test(name),
  handIns,
  isPaperwork: ({ name }) => name === "index.html",
  takesAdditions: true,
  feedbackFolder(entry) {
    const file = pattern.exec(entry ?? "")?.groups?.file;
    return file ? entry?.slice(0, -` - ${file}`.length) : entry;
  },
};
