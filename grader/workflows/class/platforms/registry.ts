import { blackboard } from "./blackboard.ts";
import { canvas } from "./canvas.ts";
import { gradescope } from "./gradescope/download.ts";
import { moodle } from "./moodle.ts";
import type { Platform } from "./platform.ts";
/** In the order in which they are tried on a download. */
export const PLATFORMS: Platform[] = [moodle, blackboard, gradescope, canvas];
