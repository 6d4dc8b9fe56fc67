import type { Behaviour } from "../../core/sketch.ts";
import { anyOf, lastStep, wholeName } from "../call-patterns.ts";

const CHANGES_FIRST = `push! pushfirst! pop! popfirst! append! prepend! insert! deleteat! delete! empty! resize! sizehint!
  fill! sort! reverse! copy! copyto! setindex! setfield! setproperty! mul! normalize! clamp!`;
const PLOTS = `\\w*plot\\w*!? scatter!? histogram\\w*!? density!? [hv]line!? [hv]span!? bar!? contourf?!? heatmap!? lines!? hist!?
  [xy](?:label|lims)! title! annotate! corner Figure Axis gr theme default`;
const GENERATORS = "Xoshiro MersenneTwister StableRNG default_rng";

export const juliaBehaviour: Behaviour = {
  calls: {
    // By convention, only a function whose name ends in ! changes its arguments. An unlisted one may change any.
    known: new RegExp(`[^!]$|(?:^|\\.)${anyOf(`${CHANGES_FIRST} ${PLOTS} seed!`)}$`),
    harmless: /(?!)/,
    fresh:
      lastStep(`length size sum prod mean median std var cov cor quantile minimum maximum extrema argmax argmin count any all
      abs sqrt exp log\\w* round floor ceil min max zeros ones fill range collect copy deepcopy similar sort cumsum diff [hv]cat
      inv det dot norm randn? (?:log)?pdf cdf`),
    prints: wholeName("print println printstyled display show sleep flush"),
    plots: lastStep(PLOTS),
    evaluates: lastStep("include include_string eval evalfile isdefined [gs]etglobal!? unsafe_\\w+!?"),
    attaches: wholeName("using"),
    configures: lastStep("cd mkdir mkpath rm cp mv run download setprecision setrounding addprocs set\\w+!"),
    seeds: lastStep("seed!"),
    makesGenerator: lastStep(GENERATORS),
    draws: /rand|shuffle|sample/,
    changesObject: /(?!)/,
    changesArgument: lastStep(`${CHANGES_FIRST} seed!`),
    // A generator moves on with every draw, as an open file does with every read.
    iterates: lastStep(`${GENERATORS} open eachline IOBuffer Stateful Channel`),
    buildsPath: wholeName("string joinpath abspath normpath expanduser"),
    readsFile: lastStep("read readlines readdlm readdir File load deserialize isfile"),
    writesFile: lastStep("write writedlm save serialize close"),
    savesPlot: lastStep("savefig save png"),
  },
  unknownName: /^UndefVarError/,
  causes: [
    ["network", /^RequestError|Could not resolve host/],
    ["missing-file", /No such file or directory|^ArgumentError: .*(?:not a valid file|not a file)/],
  ],
};
