/** Reading NAME[_LATE]_USER_ATTACHMENT_FILE, where NAME may end in a number and FILE may start with one. */
import { compareBy } from "../../../../core/compare-by.ts";
import { indexBy } from "../../identity.ts";
import { type Clues, type Entry, GROUP_WORD, type HandIn } from "../platform.ts";

const UPLOAD = String.raw`(?:(?<attachment>\d{3,})_(?<file>.+)|(?<text>(?:text|link)\.html))$`;
const ANONYMOUS = new RegExp(`^(?<late>LATE_)?anon_(?<id>[A-Za-z0-9]{5})_${UPLOAD}`);
const AFTER_NAME = new RegExp(String.raw`^_(?<late>(?:LATE|late)_)?(?<id>\d+)_${UPLOAD}`);
/** Canvas writes it in lower case. */
const NAME = /^[\p{Ll}\p{Lm}\p{Lo}\p{M}\p{N}_]*$/u;
/** The files of one assignment have ids within this factor of each other. */
const ATTACHMENT_SPREAD = 10;

function pieceOf(entry: Entry, student: HandIn["student"], fields: Record<string, string>): HandIn {
  const { file, text, attachment, late } = fields;
  return {
    student,
    parts: [{ entry, as: file ?? text, attachment }],
    late: late !== undefined,
    order: attachment ? Number(attachment) : undefined,
  };
}

/** Every way to read an entry's name, the one with the shortest NAME first. */
export function readingsOf(entry: Entry): HandIn[] {
  if (entry.isFolder) return [];
  const anonymous = ANONYMOUS.exec(entry.name)?.groups;
  if (anonymous) {
    const { id } = anonymous;
    return [pieceOf(entry, { kind: "canvas-anonymous", id, name: `anon_${id}` }, anonymous)];
  }
  const readings = [...entry.name.matchAll(/_/g)].flatMap(({ index }) => {
    const name = entry.name.slice(0, index);
    const fields = AFTER_NAME.exec(entry.name.slice(index))?.groups;
    if (!fields || !NAME.test(name) || name.endsWith("_late")) return [];
    return [pieceOf(entry, { kind: "canvas-user", id: fields.id, name }, fields)];
  });
  // A longer NAME can only add numbers to the shortest. Anything else lies within FILE.
  return readings.filter(({ student }) =>
    /^[\d_]*$/.test(student.name.slice(readings[0].student.name.length)),
  );
}

/** One piece for each entry that Canvas could have named, read in the light of the whole download. */
export function piecesOf(entries: Entry[], clues: Clues): HandIn[] {
  const all = entries.map(readingsOf).filter((readings) => readings.length > 0);
  const sure = all.flatMap(([only, other]) => (other ? [] : (only.order ?? []))).sort((a, b) => a - b);
  const usual: number | undefined = sure[sure.length >> 1];
  const hasUnusualAttachment = ({ order }: HandIn): boolean =>
    usual !== undefined && order !== undefined && Math.max(order / usual, usual / order) > ATTACHMENT_SPREAD;

  const unsure = all.flatMap(([first, other]) => (other ? [first.student] : []));
  const called = indexBy(unsure, ({ name }) => [name]);
  /** As with `team`, when the groups are `team_101` and `team_102`. */
  const lacksItsNumber = ({ student: { name, id } }: HandIn): boolean =>
    GROUP_WORD.test(name) ||
    (2 * called(name).length > unsure.length && called(name).some((other) => other.id !== id));

  const likeliestFirst = compareBy<HandIn>(
    hasUnusualAttachment,
    ({ student }) => !clues.isKnown(student),
    lacksItsNumber,
    ({ student }) => student.id.length < 3,
  );
  return all.map((readings) => readings.sort(likeliestFirst)[0]);
}
