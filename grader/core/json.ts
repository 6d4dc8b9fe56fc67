/** Looking into data that may have any shape. */

export const isRecord = <Data>(value: Data): value is Data & Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The items of a list. Anything else has none. */
export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
