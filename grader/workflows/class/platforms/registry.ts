import { blackboard } from "./blackboard/download.ts";
import { brightspace } from "./brightspace/download.ts";
import { canvas } from "./canvas/download.ts";
import { gradescope } from "./gradescope/download.ts";
import { moodle } from "./moodle/download.ts";
import { plain } from "./plain.ts";
import type { Platform } from "./platform.ts";

/** In the order in which they are tried on a download. */
export const PLATFORMS: Platform[] = [moodle, blackboard, brightspace, gradescope, canvas];

/** Every way in which a download can be laid out. */
export const LAYOUTS: Platform[] = [...PLATFORMS, plain];
