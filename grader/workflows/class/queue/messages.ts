/** What crosses the queue. Nothing that arrives is used before it has been checked. */

import { type Static, type TSchema, Type } from "@sinclair/typebox";
import { Ajv } from "ajv";
import { closed, mapOf, optional } from "../../../../schemas/building-blocks.ts";
import { Given } from "../../../../schemas/exercise.ts";
import { Figure } from "../../../../schemas/figure.ts";
import { Result } from "../../../../schemas/result.ts";
import { GradeError } from "../../../core/errors.ts";
import { graderBuild } from "../../../core/package-files.ts";
import type { ExerciseSummary } from "../../../course/course.ts";
import { totalOf } from "../../../marking/judge-task.ts";

/** What a worker must have to mark a batch. Graders of other versions read this too, so it stays open. */
const Announcement = Type.Object({
  grader: Type.Object({ version: Type.String(), id: Type.String() }),
  /** The hash of each assigned exercise, by id. */
  exercises: mapOf(Type.String()),
});
export type Announcement = Static<typeof Announcement>;

const QueuedJob = closed({
  needs: Announcement,
  seed: Type.Integer(),
  figures: Type.Boolean(),
  withOptional: Type.Boolean(),
  rerun: optional(Type.Boolean()),
  variants: optional(mapOf(closed({ given: Given, files: mapOf(Type.String()) }))),
  limits: closed({ loadSeconds: optional(Type.Number()), memoryMb: optional(Type.Number()) }),
  files: Type.Array(closed({ path: Type.String(), base64: Type.String() })),
});
export type QueuedJob = Static<typeof QueuedJob>;

/** Each worker sends one to each batch, every second. Open, like the announcement. */
const Greeting = Type.Object({
  worker: Type.String(),
  /** How many of this batch's jobs it marks at once: none if it refuses, or is busy with another batch. */
  slots: Type.Integer({ minimum: 0 }),
  refusal: optional(Type.String()),
  /** The fingerprint of each language that it can run. */
  interpreters: mapOf(Type.String()),
});
export type Greeting = Static<typeof Greeting>;

const Reply = closed({ job: Type.String(), result: Type.Unknown() });
export type Reply = Static<typeof Reply>;

const ajv = new Ajv({ allowUnionTypes: true, discriminator: true });
const checker = <Schema extends TSchema>(schema: Schema) => ajv.compile<Static<Schema>>(schema);

export const isAnnouncement = checker(Announcement);
export const isQueuedJob = checker(QueuedJob);
export const isGreeting = checker(Greeting);
export const isReply = checker(Reply);
const isResult = checker(Result);
const isFigure = checker(Figure);

/** A plot that does not fit the schema must not get a whole result rejected. */
export function dropMalformedFigures({ exercises }: Result): void {
  for (const part of exercises.flatMap((exercise) => [exercise, ...exercise.tasks]))
    part.figures &&= part.figures.filter((figure) => isFigure(figure));
}

export const announcementFor = (exercises: ExerciseSummary[]): Announcement => ({
  grader: graderBuild(),
  exercises: Object.fromEntries(exercises.map(({ id, hash }) => [id, hash])),
});

/** Why a machine with these exercises may not do the work, if it may not. */
export function refusalOf(needs: Announcement, exercises: ExerciseSummary[]): string | undefined {
  const own = announcementFor(exercises);
  const build = ({ grader }: Announcement): string => `${grader.version} (build ${grader.id.slice(0, 8)})`;
  if (own.grader.id !== needs.grader.id)
    return `The batch uses bayes-grader ${build(needs)} and the worker ${build(own)}. Install the same on both.`;
  const differing = Object.keys(needs.exercises).find((id) => own.exercises[id] !== needs.exercises[id]);
  if (differing === undefined) return undefined;
  const fault = Object.hasOwn(own.exercises, differing) ? "a different" : "no";
  return `The worker's course has ${fault} exercise ${differing}. Give it a copy of the batch's course, with --course.`;
}

function addsUp(
  { score, maxScore }: Result | Result["exercises"][number],
  parts: Parameters<typeof totalOf>[0],
) {
  const total = totalOf(parts);
  return (
    total.score === score && total.maxScore === maxScore && parts.every((part) => part.score <= part.maxScore)
  );
}

/** A worker's result, once it is known to be well formed and to answer the job that was sent. */
export function checkedResult(
  result: unknown,
  seed: number,
  exercises: ExerciseSummary[],
  variants: Record<string, string> = {},
): Result {
  const rejected = (reason: string) => new GradeError(`A worker's result was not used: ${reason}.`);
  if (!isResult(result)) throw rejected(ajv.errorsText(isResult.errors, { dataVar: "result" }));
  const asked = exercises.map(({ id, tasks }) => [
    id,
    variants[id],
    tasks.map(({ name, points, optional = false }) => [name, points, optional]),
  ]);
  const answered = result.exercises.map(({ id, variant, tasks }) => [
    id,
    variant,
    tasks.map(({ name, maxScore, manualPoints, optional = false }) => [
      name,
      manualPoints ?? maxScore,
      optional,
    ]),
  ]);
  if (result.seed !== seed || JSON.stringify(asked) !== JSON.stringify(answered))
    throw rejected("it answers another job");
  if (!addsUp(result, result.exercises) || !result.exercises.every((one) => addsUp(one, one.tasks)))
    throw rejected("its marks do not add up");
  return result;
}
