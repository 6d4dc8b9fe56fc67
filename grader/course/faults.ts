import { GradeError } from "../core/errors.ts";

/** Several faults found at once, each as a message. */
export class Faults extends GradeError {
  constructor(readonly messages: string[]) {
    super(messages.join("\n"));
  }
}

/** The faults that an error stands for. An error that is not the course's is thrown again. */
export function faultsIn(error: unknown): string[] {
  if (!(error instanceof GradeError)) throw error;
  return error instanceof Faults ? error.messages : [error.message];
}

/** A fault of a course, with the id of the exercise that it keeps from compiling. */
export interface CourseFault {
  exercise?: string;
  message: string;
}
