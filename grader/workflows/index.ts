/** The package's API: docs/api.md describes it. */
export type { ExerciseResult, Result, TaskResult } from "../../schemas/result.ts";
export { GradeError } from "../core/errors.ts";
export { type Verification, type VerifyOptions, verify } from "./author/verify/verify.ts";
export { type BatchOptions, batch, type ClassMarks } from "./class/batch.ts";
export { type GradeOptions, grade } from "./student/check.ts";
