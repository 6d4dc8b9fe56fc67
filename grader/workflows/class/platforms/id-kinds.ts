/** The numbers that platforms make up, which students seldom know, with what an instructor would call each. */
export const PLATFORM_ID_KINDS = {
  "canvas-user": "Canvas user",
  "canvas-anonymous": "Canvas anonymous id",
  "moodle-participant": "Moodle participant",
  /** The number in a Moodle download. Only the worksheet tells whether it is a participant's or a group's. */
  "moodle-entry": "Moodle download",
  "brightspace-user": "Brightspace user",
  "gradescope-submission": "Gradescope submission",
} as const;
