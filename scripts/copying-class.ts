/**
 * A generated class on exercise 2.12, with planted copies. Honest students choose each line from a few common ways of
 * writing it, so their work is more alike than a real class's.
 */
import { seededRandom } from "../reference/random.ts";

type Files = Record<string, string>;
export type Random = () => number;

export interface Planted {
  /** The source, then the copier. */
  pair: string[];
  copy: string;
}

export const idOf = (index: number): string => `s${String(index).padStart(4, "0")}`;

const STEPS: string[][] = [
  [
    "A, B = 9.2, 13.8",
    "A = 9.2\nB = 13.8",
    "M, V = 0.4, 0.1 ** 2\nA = M * (M * (1 - M) / V - 1)\nB = A * (1 - M) / M",
  ],
  [
    "P = stats.beta(A + 15, B + 5)",
    "Y, N = 15, 20\nP = stats.beta(A + Y, B + N - Y)",
    "P = stats.beta(a=A + 15, b=B + 20 - 15)",
  ],
  [
    "drug_posterior_mean = P.mean()",
    "drug_posterior_mean = (A + 15) / (A + B + 20)",
    "drug_posterior_mean = float(P.stats()[0])",
  ],
  [
    "def predictive_tail(a, b, m, k):\n    return stats.betabinom.sf(k - 1, m, a, b)",
    "def predictive_tail(a, b, m, k):\n    T = 0\n    for J in range(k, m + 1):\n        T += stats.betabinom.pmf(J, m, a, b)\n    return T",
    "def predictive_tail(a, b, m, k):\n    J = np.arange(k, m + 1)\n    return np.sum(special.comb(m, J) * special.beta(a + J, b + m - J) / special.beta(a, b))",
    "def predictive_tail(a, b, m, k):\n    return 1 - stats.betabinom(m, a, b).cdf(k - 1)",
  ],
  [
    "def W(Q):\n    return P.ppf(Q + 0.95) - P.ppf(Q)",
    "W = lambda Q: P.ppf(Q + 0.95) - P.ppf(Q)",
    "def W(Q, L=0.95):\n    LO, HI = P.ppf([Q, Q + L])\n    return HI - LO",
  ],
  [
    "Q = optimize.minimize_scalar(W, bounds=(0, 0.05), method='bounded').x",
    "G = np.linspace(0, 0.05, 5001)\nQ = G[np.argmin([W(J) for J in G])]",
    "Q = optimize.fminbound(W, 0, 0.05)",
    "Q = min(np.arange(0, 0.05, 1e-5), key=W)",
  ],
  [
    "drug_hpd_interval = [P.ppf(Q), P.ppf(Q + 0.95)]",
    "drug_hpd_interval = P.ppf([Q, Q + 0.95])",
    "LO = P.ppf(Q)\ndrug_hpd_interval = (LO, LO + W(Q))",
  ],
  [
    "def F(X):\n    if not 0 < X < 1:\n        return -np.inf\n    return (A + 14) * np.log(X) + (B + 4) * np.log(1 - X)",
    "def F(X):\n    return stats.beta.logpdf(X, A, B) + stats.binom.logpmf(15, 20, X)",
    "def F(X):\n    if X <= 0 or X >= 1:\n        return -math.inf\n    L = 15 * math.log(X) + 5 * math.log1p(-X)\n    return L + stats.beta(A, B).logpdf(X)",
  ],
  [
    "C = [0.5]\nfor J in range(20000):\n    X = C[-1]",
    "C = []\nX = 0.5\nwhile len(C) < 20000:",
    "C, X = [], 0.4\nfor J in range(10000):",
  ],
  [
    "    Z = X + 0.1 * np.random.randn()",
    "    Z = np.random.normal(X, 0.15)",
    "    Z = X + np.random.uniform(-0.2, 0.2)",
    "    Z = stats.norm(X, 0.1).rvs()",
  ],
  [
    "    if np.log(np.random.rand()) < F(Z) - F(X):\n        X = Z\n    C.append(X)",
    "    R = np.exp(F(Z) - F(X))\n    X = Z if np.random.rand() < R else X\n    C.append(X)",
    "    R = min(1, np.exp(F(Z) - F(X)))\n    if np.random.uniform() <= R:\n        X = Z\n    C += [X]",
  ],
  [
    "np.savetxt('draws.csv', C[1000:])",
    "pd.DataFrame({'theta': C}).to_csv('draws.csv', index=False)",
    "with open('draws.csv', 'w') as O:\n    O.write('\\n'.join(map(str, C)))",
  ],
];

const ASIDES = [
  "plt.plot(C)",
  "plt.hist(C, bins=50, density=True)",
  "plt.hist(C[500:], 40)",
  "plt.show()",
  "plt.xlabel('theta')",
  "plt.legend()",
  "plt.figure(figsize=(8, 4))",
  "print(np.mean(C), np.std(C))",
  "print(P.mean(), P.std())",
  "G = np.linspace(0, 1, 200)",
  "plt.plot(G, P.pdf(G), label='posterior')",
  "plt.plot(G, stats.beta.pdf(G, A, B), '--')",
  "print(np.percentile(C, [2.5, 97.5]))",
  "print(f'{np.mean(np.diff(C) != 0):.2f}')",
  "plt.axvline(0.6, color='k')",
  "fig, ax = plt.subplots(1, 2)",
  "print(np.corrcoef(C[:-1], C[1:])[0, 1])",
  "assert abs(np.mean(C) - P.mean()) < 0.01",
  "print(predictive_tail(A, B, 40, 25))",
  "plt.tight_layout()",
  "print(sum(J > 0.6 for J in C) / len(C))",
  "S = pd.Series(C).describe()",
];

const CLAUSES = [
  [
    "The posterior",
    "Our estimate",
    "The distribution of theta",
    "The updated belief",
    "The mean of the chain",
    "The interval",
  ],
  [
    "lies between the prior and the data",
    "moves towards the observed rate",
    "is narrower than the prior",
    "agrees with the exact result",
    "stays below the sample rate",
    "is close to normal",
  ],
  ["because", "since", "which is expected as", "presumably because", "and that makes sense given that"],
  [
    "the prior counts for twenty three patients",
    "the trial is small",
    "the beta family is conjugate",
    "both carry about equal weight",
    "the sampler has mixed well",
    "there were fifteen successes",
  ],
];

export const pick = <Item>(items: Item[], random: Random): Item => items[Math.floor(random() * items.length)];
const shuffled = <Item>(items: Item[], random: Random): Item[] =>
  items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

/** Capitals stand for the names that a student chooses. */
function named(code: string, random: Random): string {
  const suffix = pick(["", "_", "1", "_val", "_post", "s"], random);
  return code.replace(/\b[A-Z]{1,2}\b/g, (name) => `${name.toLowerCase()}${name.toLowerCase()}${suffix}`);
}

function honestWork(random: Random) {
  const asides = shuffled(ASIDES, random).slice(0, 4 + Math.floor(8 * random()));
  const sentence = (): string => `${CLAUSES.map((choices) => pick(choices, random)).join(" ")}.`;
  const digits = pick([6, 17], random);
  const draw = (): number => 0.56 + 0.15 * (random() + random() + random() - 1.5);
  return {
    code: [...STEPS.map((ways) => pick(ways, random)), ...asides],
    prose: Array.from({ length: 4 }, sentence),
    draws: Array.from({ length: pick([1000, 2000, 4000], random) }, () => draw().toPrecision(digits)),
  };
}
type Work = ReturnType<typeof honestWork>;

/** What each kind of copier takes from another's work into their own. */
const COPIES: Record<string, (own: Work, source: Work, random: Random) => Work> = {
  "code, renamed": (own, { code }) => ({ ...own, code }),
  "code, renamed, with a fifth of it rewritten": (own, { code }, random) => ({
    ...own,
    code: code.map((line, at) => (random() < 0.2 ? (own.code[at] ?? "") : line)),
  }),
  prose: (own, { prose }) => ({ ...own, prose }),
  "draws, shuffled": (own, { draws }, random) => ({ ...own, draws: shuffled(draws, random) }),
  "draws, thinned and rounded": (own, { draws }) => ({
    ...own,
    draws: draws.filter((_, at) => at % 4 === 0).map((x) => Number(x).toPrecision(6)),
  }),
};

/** The class's files by path, and the copies: one student in twelve takes from the one before. */
export function classWithCopies(size: number, seed: number): { files: Files; planted: Planted[] } {
  const random = seededRandom(seed);
  const [files, planted, kinds] = [{} as Files, [] as Planted[], Object.keys(COPIES)];
  let previous = honestWork(random);
  for (let index = 0; index < size; index++) {
    const copy = index % 12 === 1 ? kinds[planted.length % kinds.length] : undefined;
    const work = copy ? COPIES[copy](honestWork(random), previous, random) : honestWork(random);
    if (copy) planted.push({ pair: [idOf(index - 1), idOf(index)], copy });
    files[`${idOf(index)}/exercise-2.12.py`] =
      `${named(work.code.join("\n"), random)}\n${work.prose.map((line) => `# ${line}\n`).join("")}`;
    files[`${idOf(index)}/draws.csv`] = `theta\n${work.draws.join("\n")}\n`;
    previous = work;
  }
  return { files, planted };
}
