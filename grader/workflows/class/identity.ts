/** Who is who. Equal digits of different kinds are different people. */
import { remember } from "../../core/memo.ts";
import { PLATFORM_ID_KINDS } from "./platforms/id-kinds.ts";

/** Each kind of id, with what an instructor would call it. */
export const ID_KINDS = {
  ...PLATFORM_ID_KINDS,
  "student-number": "student number",
  login: "login",
  email: "email",
  group: "group",
  name: "name",
  /** The name of a folder or file, which may be any of the others. */
  folder: "folder",
  /** An id from the first format of batch.json that came from a platform, without a record of which. */
  unrecorded: "unrecorded",
} as const;

export type IdKind = keyof typeof ID_KINDS;
export type Ids = Partial<Record<IdKind, string>>;

export const isPlatformsOwn = (kind: string): boolean => Object.hasOwn(PLATFORM_ID_KINDS, kind);

/** A student as one download or gradebook knows them. */
export interface Identity {
  kind: IdKind;
  id: string;
  name: string;
  email?: string;
}

export const identityKey = ({ kind, id }: Pick<Identity, "kind" | "id">): string => `${kind} ${id}`;

/** Such as `Ada Okafor (48213)`. */
export const labelOf = ({ id, name }: Pick<Identity, "id" | "name">): string =>
  id === name ? id : `${name} (${id})`;

export const idsOf = ({ kind, id, name, email }: Identity): Ids => ({ name, email, [kind]: id });

const fold = (text: string): string => text.normalize().trim().toLowerCase().replace(/^'/, "");

/** A spreadsheet takes an id for a number, drops its leading zeros, and may add `.0`. */
export const foldId = (id: string): string => fold(id).replace(/^0*(\d+)(?:[.,]0)?$/, "$1");

export const wordsOf = (name: string): string[] => fold(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** A name run together, as Canvas writes `Okafor, Ada` in a download: `okaforada`. */
export const foldName = (name: string): string => wordsOf(name).join("");

/** A name run together as it stands, and with its surname at the other end. */
export function nameSpellings(name: string): string[] {
  const turned = name.includes(",")
    ? name.split(",").reverse().join(" ")
    : name.trim().replace(/^(.+)\s+(\S+)$/, "$2 $1");
  return [foldName(name), foldName(turned)];
}

/** Gives the items that have a key. An empty key is no one's. */
export function indexBy<Item>(items: Item[], keysOf: (item: Item) => string[]): (key: string) => Item[] {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) if (key) remember(index, key, () => []).push(item);
  }
  return (key) => index.get(key) ?? [];
}
