import type { FigureTask } from "../../../schemas/tasks/written.ts";
import type { Kind } from "../kind.ts";
import { markedByHand } from "../text/kind.ts";

export const WAYS_TO_GIVE_A_PLOT =
  "Give the path of a PNG, JPEG or SVG file, or the plot itself: a Matplotlib figure, a ggplot or recordPlot().";

export const figureKind: Kind<FigureTask> = {
  ...markedByHand,
  details: () => [WAYS_TO_GIVE_A_PLOT, "Your instructor marks this."],
  answerForm: () => ({ type: "paths" }),
  quotedAs: "A path",
};
