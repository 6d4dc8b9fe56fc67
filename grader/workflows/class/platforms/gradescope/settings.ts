export const SETTINGS_FILE = "settings.json";
/** An instructor's own course, within the zip. */
export const COURSE_FOLDER = "course";

/** A release's variants, with its roster. */
export const VARIANTS_COPY = "variants";
/** The student edition, which gives what students are told until marks are published. */
export const EDITION_FOLDER = "edition";

/** What `grade gradescope` fixes for every run of the autograder. */
export interface Settings {
  exercises: string[];
  seed: number;
  withOptional?: boolean;
  /** The tasks below the level `full`, whose marks students see only once they are published. */
  withheld?: string[];
  /** The assignment's limits on Gradescope. */
  minutes: number;
  memoryMb: number;
}

/** Whether a file opens as an autograder's zip does. A zip names each entry ahead of its content. */
export const opensAutograder = (opening: string): boolean =>
  /^PK.{28}setup\.sh.*run_autograder.*settings\.json.*bayes-grader\/package\.json/s.test(opening);
