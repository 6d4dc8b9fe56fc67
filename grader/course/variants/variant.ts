/** A variant is plain data: what differs from an exercise's plain version. Its question and key follow from that. */

import type { ExerciseFile, Given } from "../../../schemas/exercise.ts";
import { digest } from "../../core/hash.ts";

export interface Variant {
  /** Every name of the exercise's `given`. */
  given: Given;
  /** The text of each data file that it replaces. */
  files: Record<string, string>;
}

/** By the id of the exercise. */
export type Variants = Record<string, Variant>;

/** Beside each compiled version, the plain one too: the `Variant` that its code reads. */
export const VARIANT_FILE = "variant.json";
/** Beside a compiled exercise that has variants. */
export const TEMPLATE_FILE = "template.json";

export interface Template {
  /** Such as `variant.py`. */
  file: string;
  given: Given;
  /** With each `{{name}}` still in place. */
  texts: ExerciseFile & { workedSolution?: string };
}

/** A name follows from the contents, so nothing that is kept under it can be another variant's. */
export const nameOf = ({ given, files }: Variant): string => digest([given, files]).slice(0, 16);

export const namesOf = (variants: Variants): Record<string, string> =>
  Object.fromEntries(Object.entries(variants).map(([id, variant]) => [id, nameOf(variant)]));

/** Someone on a release's roster. */
export interface Holder {
  name: string;
  /** Each id by which they have been listed, the most trusted first. */
  ids: [kind: string, id: string][];
  team?: string;
  /** The name of their variant, by the id of the exercise. */
  variants: Record<string, string>;
}

/** The private record of who was given what. */
export interface StoredVariants {
  holders: Holder[];
  read(id: string, name: string): Variant;
}

/** An edition's public record: under a salted hash of each student's id, the names of their variants. */
export interface VariantLookUp {
  salt: string;
  exercises: string[];
  /** In the order of `exercises`. */
  students: Record<string, string[]>;
}
