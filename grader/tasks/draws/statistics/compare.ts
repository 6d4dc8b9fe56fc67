/** Holds draws to a task's standard of accuracy. docs/draws.md gives the reasons for its numbers. */
import { meanEss } from "../../../../reference/diagnostics/effective-sample-size.ts";
import { maximum } from "../../../../reference/numerics/arrays.ts";
import { standardNormalQuantile } from "../../../../reference/numerics/special/normal.ts";
import { compareBy } from "../../../core/compare-by.ts";
import { remember } from "../../../core/memo.ts";
import { looksIndependent, type Mixing } from "../mixing.ts";
import { lengthOf } from "../sample.ts";
import type { Posteriors, Summary } from "../summary.ts";
import { jointStatistics } from "./joint.ts";
import { leavesSupport, marginalStatistics } from "./marginal.ts";
import { ASPECTS, type Aspect, type Statistic } from "./statistic.ts";

export interface Standard extends Posteriors {
  minEss: number;
}

export interface Discrepancy {
  aspect: Aspect;
  columns: number[];
  /** Too large to come from a short or shuffled run of a right sampler. */
  isCertain: boolean;
  /** The named mistake that the draws agree with. */
  mistake?: string;
}

/** The standard: this many standard errors of a run that is just long enough, however long the run is. */
const STANDARD = 4;
/** The chance that right draws fail on any statistic, were their error bars exact. */
const FALSE_ALARMS = 1e-5;
/** The standard errors that make a fault certain. Estimated error bars have heavier tails than a normal's. */
const CERTAIN = 7;
/** Error bars from fewer effective draws are rough, so they get twice the room. */
const ROUGH_ESS = 100;
/** The standard errors by which draws may lean towards a named mistake. It is one test, and one-sided. */
const TOWARDS_A_MISTAKE = 4;
/** Draws agree with a named mistake within this many standard errors. */
const FIT = 4.5;
/** No error smaller than this counts. It is far above that of a table or of rounding. */
const LEAST_ERROR = 0.03;
/** With fewer distinct rows than this share, repeats that are not neighbours show that rows were shuffled. */
const MOSTLY_DISTINCT = 0.9;

const sizeOf = ({ error }: Statistic): number => (Number.isNaN(error) ? Infinity : Math.abs(error));
const standardError = ({ keyEss }: Statistic, ess: number): number => Math.sqrt(1 / ess + 1 / keyEss);

/** The lesser of its columns' effective sample size and its own. That is slow to find, so it is asked for last. */
const ownEss = (statistic: Statistic): number =>
  Math.min(statistic.ess, meanEss(statistic.terms()) || Infinity);

/** Whether no statistic is further from a posterior than its error bars allow. */
function fits(statistics: Statistic[]): boolean {
  const isOff = (statistic: Statistic, ess: number): boolean =>
    sizeOf(statistic) > Math.max(LEAST_ERROR, FIT * standardError(statistic, ess));
  return !statistics
    .filter((statistic) => isOff(statistic, statistic.ess))
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .some((statistic) => isOff(statistic, ownEss(statistic)));
}

/** The named mistake that the draws agree with best, if they agree with any. */
function matchingMistake(mixing: Mixing, mistakes: [string, Summary][]): string | undefined {
  const matches = mistakes.flatMap(([name, mistake]) => {
    const marginals = marginalStatistics(mixing, mistake);
    if (!fits(marginals)) return [];
    const joint = jointStatistics(mixing, mistake);
    return fits(joint) ? [{ name, distance: maximum(marginals.map(sizeOf)) }] : [];
  });
  return matches.sort((a, b) => a.distance - b.distance)[0]?.name;
}

class Comparison {
  private readonly marginals: Statistic[];
  private readonly statistics: Statistic[];
  /** The standard errors that right draws stay within, on all the statistics at once. */
  private readonly noise: number;
  private readonly independent = new Map<number, boolean>();

  constructor(
    private readonly mixing: Mixing,
    private readonly standard: Standard,
  ) {
    this.marginals = marginalStatistics(mixing, standard.truth);
    this.statistics = [...this.marginals, ...jointStatistics(mixing, standard.truth)];
    this.noise = -standardNormalQuantile(FALSE_ALARMS / 2 / this.statistics.length);
  }

  /** The fault that best explains the others: a certain one first, and then the earliest aspect. */
  lead(): Discrepancy | undefined {
    const faults = [this.beyondStandard(), this.outsideSupport(), this.towardsMistake()];
    const precedence = compareBy<Discrepancy>(
      ({ isCertain }) => Number(isCertain),
      ({ aspect }) => -ASPECTS.indexOf(aspect),
    );
    const [lead] = faults.filter((fault) => fault !== undefined).sort((a, b) => precedence(b, a));
    if (!lead) return undefined;
    const mistake = lead.mistake ?? matchingMistake(this.mixing, this.mistakesAbout(lead.aspect));
    return { ...lead, mistake, isCertain: lead.isCertain || (mistake !== undefined && !this.isRough(lead)) };
  }

  private isRough({ columns }: { columns: number[] }): boolean {
    return columns.some((column) => this.mixing.columns[column].ess < ROUGH_ESS);
  }

  /** A mistake that says nothing of how the columns vary together cannot explain a fault in that. */
  private mistakesAbout(aspect: Aspect): [string, Summary][] {
    const { truth, mistakes } = this.standard;
    if (aspect === "support") return [];
    return Object.entries(mistakes).filter(
      ([, { joint }]) =>
        aspect === "marginal" || (joint?.columns.length ?? 0) >= (truth.joint?.columns.length ?? 0),
    );
  }

  /** Shuffling hides autocorrelation, so rows that look independent may be worth far less than they seem. */
  private mayBeShuffled({ columns: [column] }: Statistic): boolean {
    return remember(this.independent, column, () => looksIndependent(this.mixing, column));
  }

  /** Rows that were plainly shuffled get the error bars of a run that is just long enough. */
  private essOf(statistic: Statistic): number {
    const { distinct } = this.mixing.columns[statistic.columns[0]];
    const wasShuffled =
      distinct < MOSTLY_DISTINCT * lengthOf(this.mixing.draws) && this.mayBeShuffled(statistic);
    return Math.min(ownEss(statistic), wasShuffled ? this.standard.minEss : Infinity);
  }

  private beyondStandard(): Discrepancy | undefined {
    const { minEss } = this.standard;
    const isBeyond = (statistic: Statistic, ess: number): boolean =>
      sizeOf(statistic) >
      Math.max(STANDARD * standardError(statistic, minEss), this.noise * standardError(statistic, ess));
    const isCertain = (statistic: Statistic, ess: number): boolean =>
      sizeOf(statistic) > CERTAIN * (ess < ROUGH_ESS ? 2 : 1) * standardError(statistic, ess) &&
      (sizeOf(statistic) > this.noise * standardError(statistic, minEss) || !this.mayBeShuffled(statistic));
    const suspects = this.statistics
      .filter((statistic) => isBeyond(statistic, statistic.ess))
      .sort((a, b) => ASPECTS.indexOf(a.aspect) - ASPECTS.indexOf(b.aspect) || sizeOf(b) - sizeOf(a));
    const confirmed = (test: typeof isBeyond): Statistic | undefined =>
      suspects.find((statistic) => test(statistic, statistic.ess) && test(statistic, this.essOf(statistic)));
    const certain = confirmed(isCertain);
    const earliest = confirmed(isBeyond);
    // An earlier fault that is not certain alone still explains a certain one of about its size.
    const lead = certain && !(earliest && 2 * sizeOf(earliest) > sizeOf(certain)) ? certain : earliest;
    return lead && { aspect: lead.aspect, columns: lead.columns, isCertain: certain !== undefined };
  }

  private outsideSupport(): Discrepancy | undefined {
    const column = this.standard.truth.columns.findIndex((truth, i) => leavesSupport(this.mixing, i, truth));
    return column < 0 ? undefined : { aspect: "support", columns: [column], isCertain: true };
  }

  /** Near a named mistake the standard is tighter: the draws must be nearer to the posterior than to it. */
  private towardsMistake(): Discrepancy | undefined {
    for (const [, { telltale }] of Object.entries(this.standard.mistakes)) {
      const statistic = this.marginals[telltale.statistic];
      const lean = statistic.error * Math.sign(telltale.error);
      const leans = (ess: number): boolean =>
        lean >
        Math.max(
          LEAST_ERROR,
          Math.abs(telltale.error) / 2,
          TOWARDS_A_MISTAKE * standardError(statistic, ess),
        );
      if (!leans(statistic.ess) || !leans(this.essOf(statistic))) continue;
      const mistake = matchingMistake(this.mixing, this.mistakesAbout("marginal"));
      // Shuffled rows can lean by chance, but then seldom agree with the mistake in all else.
      if (!mistake && this.mayBeShuffled(statistic)) continue;
      return { aspect: "marginal", columns: statistic.columns, mistake, isCertain: false };
    }
    return undefined;
  }
}

/** What is the matter with the draws, if they do not meet the standard. */
export const leadingDiscrepancy = (mixing: Mixing, standard: Standard): Discrepancy | undefined =>
  new Comparison(mixing, standard).lead();
