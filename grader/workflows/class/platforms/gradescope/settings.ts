export const SETTINGS_FILE = "settings.json";
/** An instructor's own course, within the zip. */
export const COURSE_FOLDER = "course";

/** What `grade gradescope` fixes for every run of the autograder. */
export interface Settings {
  exercises: string[];
  seed: number;
  withOptional?: boolean;
  /** The assignment's limits on Gradescope. */
  minutes: number;
  memoryMb: number;
}

/** Whether a file opens as an autograder's zip does. A zip names each entry ahead of its content. */
export const opensAutograder = (opening: string): boolean =>
  /^PK.{28}setup\.sh.*run_autograder.*settings\.json.*bayes-grader\/package\.json/s.test(opening);
