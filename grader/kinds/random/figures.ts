import { autocorrelation } from "../../../reference/diagnostics/autocorrelation.ts";
import { range } from "../../../reference/numerics/arrays.ts";
import type { Figure, Layer } from "../../../schemas/figure.ts";
import { curve, histogram, series } from "../../figures/layers.ts";
import type { Subject } from "../../runner/program.ts";
import { sampleQuantile, sortedCoordinate } from "./distribution-counts.ts";
import { type RandomAttempt, type Sample, streamFor } from "./round.ts";
import { perform, planRunOfLength } from "./runs.ts";
import { buildTarget } from "./target.ts";

const MOST_HISTOGRAMS = 2;
const TRACE_LENGTH = 300;
const CHAIN_LENGTH = 1500;
const LAGS = 30;

const axisLabel = ({ runs: [{ setting }] }: Sample, index: number): string =>
  setting.coordinates[index] === "coordinate 1" && setting.coordinates.length === 1
    ? "value"
    : setting.coordinates[index];

function histogramFigure(sample: Sample, index: number, what: string): Figure {
  const { points, twinPoints = [], runs } = sample;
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
    x: { label: axisLabel(sample, index) },
    y: { label: "density" },
    layers: [histogram("student", "yours", sortedCoordinate(points, index), lower, upper), truth],
  };
}

/** The first coordinate along one call: a sampler's own, or a longer run of a chain. */
async function traceOf(attempt: RandomAttempt, subject: Subject, sample: Sample): Promise<number[]> {
  if (attempt.task.kind === "sampler") return sample.paths[0].states.map((state) => state[0]);
  const { setting } = sample.runs[0];
  const random = streamFor(attempt, "figures");
  const length = Math.max(TRACE_LENGTH, Math.round(CHAIN_LENGTH / setting.walkers));
  const run = planRunOfLength(attempt.task, setting, length, random);
  const outcome = await perform(attempt.task, subject, [run], random);
  return outcome.fault ? [] : outcome.paths[0].states.map((state) => state[0]);
}

function correlationLayers(trace: number[], role: "student" | "true", label: string): Layer[] {
  const values = trace.length > 1 ? autocorrelation(trace).slice(0, LAGS + 1) : [Number.NaN];
  if (!values.every(Number.isFinite)) return [];
  return [series(role === "true" ? "line" : "bars", role, label, range(values.length), values)];
}

/** Histograms, a trace and the autocorrelation. They are made after the verdict, and never change it. */
export async function figuresOf(attempt: RandomAttempt, sample: Sample): Promise<Figure[]> {
  const isChain = attempt.task.kind === "chain";
  const histograms = range(Math.min(MOST_HISTOGRAMS, sample.points[0].length)).map((index) =>
    histogramFigure(sample, index, isChain ? "the last states of your short runs" : "your draws"),
  );
  const mine = await traceOf(attempt, attempt.subject, sample);
  if (mine.length === 0) return histograms;
  const right = isChain ? await traceOf(attempt, await attempt.model.solution(), sample) : [];
  const shown = mine.slice(0, TRACE_LENGTH);
  const trace: Figure = {
    title: "Trace",
    x: { label: isChain ? "step" : "draw" },
    y: { label: axisLabel(sample, 0) },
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
