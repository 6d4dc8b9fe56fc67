import type { Place } from "../../schemas/result.ts";

/** Such as `work.ipynb, cell 3, line 2`. */
export const describePlace = ({ file, cell, line }: Place): string =>
  [file, cell && `cell ${cell}`, line && `line ${line}`].filter(Boolean).join(", ");
