import type { Behaviour } from "../../core/sketch.ts";
import { anyOf, lastStep } from "../call-patterns.ts";

const GLOBALS = `Math Number String Boolean BigInt Symbol Object Array \\w+Array Map Set WeakMap JSON Date RegExp Promise Reflect \\w*Error
  console process performance Infinity NaN undefined isFinite isNaN parseFloat parseInt structuredClone eval Function globalThis global
  module exports __dirname __filename await (?:node:)?(?:fs|path|url|os|assert|util)(?:/\\w+)?`;

export const javascriptBehaviour: Behaviour = {
  calls: {
    known: new RegExp(`^${anyOf(GLOBALS)}(?:\\.|$)`),
    harmless: lastStep(
      "map filter flat flatMap forEach reduce reduceRight find\\w* some every get has at keys values entries subarray then catch call apply split trim",
    ),
    fresh:
      /^(?:Math|Number|JSON|performance|Date)\b|\.(?:slice|concat|toSorted|toReversed|includes|indexOf|toFixed|toPrecision|toString)$/,
    prints: /^(?:console|process\.std(?:out|err))\./,
    plots: /(?!)/,
    evaluates: /^(?:eval|Function|globalThis|global)\b/,
    attaches: /(?!)/,
    configures:
      /^(?:await$|process\.(?!std|exit|cwd|hrtime|cpuUsage))|\.(?:mkdir|rm|unlink|rename|copyFile)(?:Sync)?$/,
    seeds: /(?!)/,
    makesGenerator: /(?!)/,
    draws: /^Math\.random$/,
    changesObject: lastStep(
      "push pop shift unshift splice sort reverse fill copyWithin set add delete clear",
    ),
    changesArgument: /^(?:Object\.(?:assign|define\w+|setPrototypeOf|freeze)|Reflect\.\w+)$/,
    iterates: /\.(?:openSync|createWriteStream|matchAll)$|^\.(?:keys|values|entries)$/,
    buildsPath: /^(?:node:)?path\.|^\.join$/,
    readsFile: lastStep("read\\w* exists\\w* [lf]?stat\\w* access\\w* createReadStream"),
    writesFile: lastStep("write\\w* append\\w* createWriteStream end"),
    savesPlot: /(?!)/,
  },
  exports: ["module", "module.exports", "exports"],
  unknownName: /^ReferenceError/,
  causes: [
    ["network", /fetch failed|ENOTFOUND|EAI_AGAIN|ENETUNREACH/],
    ["missing-file", /ENOENT|Cannot find module/],
  ],
};
