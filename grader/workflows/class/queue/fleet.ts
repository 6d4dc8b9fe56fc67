import type { Store } from "../store.ts";
import { SILENCE_MS } from "./board.ts";
import type { Greeting } from "./messages.ts";

const INTERPRETERS_FILE = "workers.json";

/** By language: the fingerprint that results carry, and the workers' fingerprints that it stands for. */
type Interpreters = Record<string, { fingerprint: string; covers: string[] } | undefined>;

/** The workers of a batch, as far as their greetings tell. */
export class Fleet {
  private readonly latest = new Map<string, Greeting & { at: number }>();
  private readonly interpreters: Interpreters;
  /** The languages whose fingerprint this run made. No earlier result carries it. */
  private readonly renewed = new Set<string>();
  private readonly settled = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly say: (message: string) => void,
  ) {
    this.interpreters = store.readJson(INTERPRETERS_FILE) ?? {};
  }

  greet(greeting: Greeting): void {
    const { worker, refusal, interpreters } = greeting;
    if (refusal && !this.latest.has(worker)) this.say(`Worker ${worker} refuses this batch. ${refusal}`);
    this.latest.set(worker, { ...greeting, at: performance.now() });
    if (refusal) return;
    for (const language of this.renewed) {
      const covers = this.interpreters[language]?.covers ?? [];
      if (!interpreters[language] || covers.includes(interpreters[language])) continue;
      covers.push(interpreters[language]);
      this.save();
    }
  }

  /** Those that are alive and able to mark this batch. */
  get willing(): Greeting[] {
    return [...this.latest.values()].filter(
      ({ at, refusal }) => !refusal && performance.now() - at < SILENCE_MS,
    );
  }

  get slots(): number {
    return this.willing.reduce((sum, { slots }) => sum + slots, 0);
  }

  /**
   * Stays the same from run to run, whichever of the known workers are present, until one comes with an
   * interpreter that is new to this output folder. It never changes within a run.
   */
  fingerprint(language: string): string {
    if (!this.settled.has(language)) this.settle(language);
    return this.interpreters[language]?.fingerprint ?? "";
  }

  private settle(language: string): void {
    this.settled.add(language);
    const met = [...this.latest.values()].filter(({ refusal }) => !refusal);
    const present = [...new Set(met.flatMap(({ interpreters }) => interpreters[language] ?? []))].sort();
    const known = this.interpreters[language];
    if (known && present.every((fingerprint) => known.covers.includes(fingerprint))) return;
    this.interpreters[language] = { fingerprint: present.join(), covers: present };
    this.renewed.add(language);
    this.save();
  }

  private save(): void {
    this.store.write(INTERPRETERS_FILE, JSON.stringify(this.interpreters));
  }
}
