import { autocorrelation } from "../../../reference/diagnostics/autocorrelation.ts";
import { range } from "../../../reference/numerics/arrays.ts";
import type { Figure, Layer } from "../../../schemas/figure.ts";
import type { Subject } from "../../core/program.ts";
import { hasCode } from "../edition/no-code.ts";
import { curve, histogram, series } from "../figures/layers.ts";
import { sampleQuantile, sortedCoordinate } from "./distribution-counts.ts";
import { type Outcome, type RandomJudging, streamFor } from "./round.ts";
import { perform, planRunOfLength } from "./runs.ts";
import { buildTarget } from "./target.ts";

const MOST_HISTOGRAMS = 2;
const TRACE_LENGTH = 300;
const CHAIN_LENGTH = 1500;
const LAGS = 30;

const axisLabel = ({ runs: [{ setting }] }: Outcome, index: number): string =>
  setting.coordinates[index] === "coordinate 1" && setting.coordinates.length === 1
    ? "value"
    : setting.coordinates[index];

function histogramFigure(outcome: Outcome, index: number, what: string): Figure {
  const { points, twinPoints = [], runs } = outcome;
  const { target } = runs[0].setting;
  const marginal = target && buildTarget(target).marginals[index];
  const twins = sortedCoordinate(twinPoints, index);
  const quantile = marginal?.quantile ?? ((p: number) => sampleQuantile(twins, p));
  // A heavy tail is cut short, or it would squeeze the rest into one bar.
  const reach = 4 * (quantile(0.75) - quantile(0.25)) || 1;
  const lower = Math.max(quantile(0.001), quantile(0.25) - reach);
  const upper = Math.max(Math.min(quantile(0.999), quantile(0.75) + reach), lower + reach / 4);
  const truth = marginal
    ? curve("true", "true density", marginal.pdf, lower, upper)
    : histogram("true", "right draws", twins, lower, upper);
  return {
    title: `Histogram of ${what}`,
    x: { label: axisLabel(outcome, index) },
    y: { label: "density" },
    layers: [histogram("student", "yours", sortedCoordinate(points, index), lower, upper), truth],
  };
}

/** The first coordinate along one call: a sampler's own, or a longer run of a chain. */
async function traceOf(judging: RandomJudging, subject: Subject, outcome: Outcome): Promise<number[]> {
  if (judging.task.kind === "sampler") return outcome.paths[0].states.map((state) => state[0]);
  const { setting } = outcome.runs[0];
  const random = streamFor(judging, "figures");
  const length = Math.max(TRACE_LENGTH, Math.round(CHAIN_LENGTH / setting.walkers));
  const run = planRunOfLength(judging.task, setting, length, random);
  const trace = await perform(judging.task, subject, [run], random);
  return trace.fault ? [] : trace.paths[0].states.map((state) => state[0]);
}

function correlationLayers(trace: number[], role: "student" | "true", label: string): Layer[] {
  const values = trace.length > 1 ? autocorrelation(trace).slice(0, LAGS + 1) : [Number.NaN];
  if (!values.every(Number.isFinite)) return [];
  return [series(role === "true" ? "line" : "bars", role, label, range(values.length), values)];
}

/** Histograms, a trace and the autocorrelation. They are made after the verdict, and never change it. */
export async function figuresOf(judging: RandomJudging, outcome: Outcome): Promise<Figure[]> {
  const isChain = judging.task.kind === "chain";
  const histograms = range(Math.min(MOST_HISTOGRAMS, outcome.points[0].length)).map((index) =>
    histogramFigure(outcome, index, isChain ? "the last states of your short runs" : "your draws"),
  );
  const mine = await traceOf(judging, judging.subject, outcome);
  if (mine.length === 0) return histograms;
  const right =
    isChain && hasCode(judging.author)
      ? await traceOf(judging, await judging.author.solution(), outcome)
      : [];
  const shown = mine.slice(0, TRACE_LENGTH);
  const trace: Figure = {
    title: "Trace",
    x: { label: isChain ? "step" : "draw" },
    y: { label: axisLabel(outcome, 0) },
    layers: [
      series(
        "line",
        "student",
        "yours",
        shown.map((_, t) => t + 1),
        shown,
      ),
    ],
  };
  const layers = [
    ...correlationLayers(mine, "student", "yours"),
    ...correlationLayers(right, "true", "a right chain"),
  ];
  const correlation = { title: "Autocorrelation", x: { label: "lag" }, y: { label: "correlation" }, layers };
  return [...histograms, trace, ...(layers.length > 0 ? [correlation] : [])];
}
