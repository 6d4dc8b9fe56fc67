import { readFileSync } from "node:fs";
import type { Static, TSchema } from "@sinclair/typebox";
import { Ajv, type ErrorObject } from "ajv";
import { isNode, LineCounter, parseDocument } from "yaml";
import { GradeError } from "../errors.ts";
import { nearestName } from "../names.ts";
import { listOf } from "../values/format.ts";

export type YamlPath = (string | number)[];

export interface YamlFile<Content> {
  content: Content;
  /** An error that cites the file, and the line of the entry at `path`. */
  errorAt(path: YamlPath, message: string): GradeError;
}

const ajv = new Ajv({ discriminator: true, allowUnionTypes: true, verbose: true, allErrors: true });

function explain({ keyword, params, parentSchema, message, instancePath }: ErrorObject): [YamlPath, string] {
  const path = instancePath.split("/").slice(1);
  const where = path.findLast((step) => !/^\d+$/.test(step)) ?? "the file";
  if (keyword === "additionalProperties") {
    const allowed = Object.keys(parentSchema?.properties);
    const nearest = nearestName(params.additionalProperty, allowed);
    const remedy = nearest ? `Did you mean "${nearest}"?` : `The keys here are ${listOf(allowed)}.`;
    return [
      [...path, params.additionalProperty],
      `"${params.additionalProperty}" is not a known key. ${remedy}`,
    ];
  }
  if (keyword === "required") return [path, `"${params.missingProperty}" is missing. Add it.`];
  if (keyword === "enum") return [path, `${where} must be ${listOf(params.allowedValues, "or")}.`];
  if (keyword === "discriminator") {
    const tags = parentSchema?.oneOf.map((variant: TSchema) => variant.properties[params.tag].const);
    return [[...path, params.tag], `${params.tag} must be ${listOf(tags, "or")}.`];
  }
  const remedy = params.type === "string" ? " Put it in quotes." : "";
  return [path, `${where} ${message?.replace("be object", "be a mapping of keys to values")}.${remedy}`];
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
    throw errorAtOffset(
      broken.pos[0],
      `${broken.message}. Check the indentation, and start long text with "|".`,
    );
  }
  const content = document.toJS();
  const validate = ajv.compile(schema);
  if (validate(content)) return { content: content as Static<Schema>, errorAt };
  // A misspelt key also shows as a missing one, and is the better clue.
  const errors = validate.errors ?? [];
  throw errorAt(...explain(errors.find(({ keyword }) => keyword === "additionalProperties") ?? errors[0]));
}
