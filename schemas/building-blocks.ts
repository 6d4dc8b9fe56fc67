import { type TObject, type TProperties, type TSchema, type TUnsafe, Type } from "@sinclair/typebox";

/** An object that refuses unknown keys, so that a misspelt one is reported. */
export const closed = <Fields extends TProperties>(fields: Fields, description?: string): TObject<Fields> =>
  Type.Object(fields, { additionalProperties: false, description });

export const oneOfWords = <const Word extends string>(words: Word[], description?: string): TUnsafe<Word> =>
  Type.Unsafe<Word>({ type: "string", enum: words, description });

export const text = (description: string) => Type.String({ minLength: 1, description });

/** A mapping whose keys the author chooses. Their order is kept. */
export const mapOf = <Entry extends TSchema>(entry: Entry, description?: string) =>
  Type.Unsafe<Record<string, Entry["static"]>>({ type: "object", additionalProperties: entry, description });

/** One of several objects, told apart by the constant under `key`. */
export const tagged = <Variants extends TObject[]>(key: string, variants: [...Variants]) =>
  Type.Unsafe<Variants[number]["static"]>({
    type: "object",
    required: [key],
    discriminator: { propertyName: key },
    oneOf: variants,
  });

export const optional = Type.Optional.bind(Type);
