import { readFileSync } from "node:fs";
import type { Static, TSchema } from "@sinclair/typebox";
import { Ajv, type ErrorObject } from "ajv";
import { type ErrorCode, isNode, LineCounter, parseDocument } from "yaml";
import { GradeError } from "../core/errors.ts";
import { nearestName } from "../core/names.ts";
import { listOf } from "../core/words.ts";
import { Faults } from "./faults.ts";

export type YamlPath = (string | number)[];

export interface YamlFile<Content> {
  content: Content;
  /** An error that cites the file, and the line of the entry at `path`. */
  errorAt(path: YamlPath, message: string): GradeError;
}

const ajv = new Ajv({ discriminator: true, allowUnionTypes: true, verbose: true, allErrors: true });

const SYNTAX_REMEDIES: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: "Put text that holds a colon in single quotes, or else check the indentation.",
  BAD_DQ_ESCAPE: "Put text that holds TeX in single quotes, not double ones.",
};

const TYPE_REMEDIES: Record<string, string> = {
  string: " Put it in quotes.",
  array: " Put it in square brackets.",
};

/** Keys that authors expect, for what belongs in the solution's file. */
const ANSWER_KEYS = ["answer", "correct", "solution"];

function explain({ keyword, params, parentSchema, message, instancePath }: ErrorObject): [YamlPath, string] {
  const path = instancePath.split("/").slice(1);
  const where = path.findLast((step) => !/^\d+$/.test(step)) ?? "the file";
  if (keyword === "additionalProperties") {
    const [key, allowed] = [params.additionalProperty, Object.keys(parentSchema?.properties)];
    const nearest = nearestName(key, allowed);
    const otherwise = ANSWER_KEYS.includes(key)
      ? "The right answer goes in the solution file, under the task's name."
      : `The keys here are ${listOf(allowed)}.`;
    const remedy = nearest ? `Did you mean "${nearest}"?` : otherwise;
    return [[...path, key], `"${key}" is not a known key. ${remedy}`];
  }
  if (keyword === "required") return [path, `"${params.missingProperty}" is missing. Add it.`];
  if (keyword === "enum") return [path, `${where} must be ${listOf(params.allowedValues, "or")}.`];
  if (keyword === "discriminator") {
    const tags = parentSchema?.oneOf.map((variant: TSchema) => variant.properties[params.tag].const);
    return [[...path, params.tag], `${params.tag} must be ${listOf(tags, "or")}.`];
  }
  if (keyword !== "type") return [path, `${where} ${message}.`];
  const keys = Object.keys(parentSchema?.properties ?? {});
  const mapping = keys.length > 0 ? `with the keys ${listOf(keys, "or")}` : "of keys to values";
  const inWords: Record<string, string> = { object: `a mapping ${mapping}`, array: "a list" };
  const types = [params.type].flat().map((type) => inWords[type] ?? type);
  return [path, `${where} must be ${types}.${TYPE_REMEDIES[params.type] ?? ""}`];
}

/** Reads a YAML file that must fit a schema. */
export function readYaml<Schema extends TSchema>(file: string, schema: Schema): YamlFile<Static<Schema>> {
  const lineCounter = new LineCounter();
  const document = parseDocument(new TextDecoder().decode(readFileSync(file)), {
    lineCounter,
    prettyErrors: false,
  });
  const errorAtOffset = (offset: number, message: string): GradeError =>
    new GradeError(`${file}:${lineCounter.linePos(offset).line}: ${message}`);
  const errorAt = (path: YamlPath, message: string): GradeError => {
    const node = document.getIn(path, true);
    if (isNode(node) && node.range) return errorAtOffset(node.range[0], message);
    return path.length > 0 ? errorAt(path.slice(0, -1), message) : errorAtOffset(0, message);
  };

  const [broken] = document.errors;
  if (broken) {
    const remedy = SYNTAX_REMEDIES[broken.code] ?? 'Check the indentation, and start long text with "|".';
    throw errorAtOffset(broken.pos[0], `${broken.message}. ${remedy}`);
  }
  const content = document.toJS();
  const validate = ajv.compile(schema);
  if (validate(content)) return { content: content as Static<Schema>, errorAt };
  const errors = validate.errors ?? [];
  // A misspelt key also shows as a missing one, and is the better clue.
  const isMisspelt = ({ keyword, instancePath }: ErrorObject): boolean =>
    keyword === "required" &&
    errors.some((other) => other.keyword === "additionalProperties" && other.instancePath === instancePath);
  const messages = errors
    .filter((error) => !isMisspelt(error))
    .map((error) => errorAt(...explain(error)).message);
  throw new Faults([...new Set(messages)]);
}
