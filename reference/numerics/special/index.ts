/** Special functions: the only users of @stdlib. One file a family, so a bundle holds only those it calls. */
export * from "./gamma.ts";
export * from "./incomplete-beta.ts";
export * from "./incomplete-gamma.ts";
export * from "./logarithms.ts";
export * from "./normal.ts";
export * from "./student.ts";
