import type { MathNode } from "mathjs";
import { create, parseDependencies } from "mathjs/number";

/** mathjs only ever parses here. Its evaluator can be made to exhaust memory, so it is never run. */
export const parseSyntax: (text: string) => MathNode = create(parseDependencies).parse;
