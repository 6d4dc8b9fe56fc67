import { onTestFinished } from "vitest";
import { startGrade } from "../../../support/grade.ts";
import { desk } from "../support.ts";

export const EXERCISE = String.raw`
title: A biased coin
statement: A coin lands heads 7 times in 10 tosses. Its chance of heads $\theta$ has a uniform prior.
tasks:
  - { name: posterior_mean, kind: value, points: 2, prompt: The posterior mean. }
  - name: derivation
    kind: text
    points: 4
    prompt: Derive the posterior of $\theta$, and say why its mean is not $7/10$.
    rubric:
      - { text: Gives the binomial likelihood, points: 1 }
      - { text: 'Recognises $\mathrm{Beta}(8, 4)$', points: 2 }
      - { text: Explains the pull towards the prior mean, points: 1 }
      - { text: Confuses the mean with the mode, points: -1 }
    model_answer: |
      The likelihood is binomial and the prior is constant, so
      $$p(\theta \mid y) \propto \theta^{7} (1-\theta)^{3},$$
      which is the kernel of a $\mathrm{Beta}(8, 4)$ density. Its mean is a weighted average of the data's
      proportion and the prior mean:
      $$\frac{8}{12} = \frac{10}{12} \cdot \frac{7}{10} + \frac{2}{12} \cdot \frac{1}{2}.$$
  - { name: density_plot, kind: figure, points: 1, optional: true, prompt: Plot the posterior density. }
`;

export const COURSE = {
  "course/course.yaml": "title: Bayesian Inference\n",
  "course/1-coin/exercise.yaml": EXERCISE,
  "course/1-coin/solution.ts": "export const posterior_mean = 8 / 12;\n",
};

export const answers = (derivation, mean = 0.667) =>
  `posterior_mean: ${mean}\nderivation: ${JSON.stringify(derivation)}\n`;

export const BATCH = "class --course course --only 1 --seed 1".split(" ");

/** A marked class of these files, by their paths in the download. */
export async function markedClass(files, ...options) {
  const handedIn = Object.entries(files).map(([path, content]) => [`class/${path}`, content]);
  const at = desk({ ...COURSE, ...Object.fromEntries(handedIn) });
  const { status, stderr } = await at.batch(...BATCH, ...options);
  if (status !== 0) throw new Error(stderr);
  return at;
}

export const reviewCommand = (where, marker, out) =>
  startGrade(["review", "--out", out, "--marker", marker, "--no-open"], where);

export const addressOf = ({ child, output, finished }) =>
  new Promise((resolve, reject) => {
    child.stdout.on("data", () => output.stdout.match(/http:\S+/g)?.forEach(resolve));
    finished.then(({ stderr }) => reject(new Error(stderr)));
  });

/** Starts `grade review`, which is stopped after the current test. */
export async function startReview(where, marker, out = "marks") {
  const command = reviewCommand(where, marker, out);
  const kill = async () => command.child.kill("SIGKILL") && command.finished;
  onTestFinished(kill);
  const address = await addressOf(command);
  const get = async (path) => (await fetch(`${address}api/${path}?names=true`)).json();
  const post = (path, body) =>
    fetch(`${address}api/${path}`, {
      method: "POST",
      headers: { origin: new URL(address).origin },
      body: JSON.stringify(body),
    });
  const refOf = async (id) => (await get("class")).students.find(({ label }) => label === id).ref;
  /** The entry that a page which showed this student now would send. */
  async function markEntry(id, mark, task = "derivation") {
    const student = await refOf(id);
    const [{ basis, opinions }] = (await get(`tasks/${task}/${student}`)).students;
    const replaces = opinions.map((opinion) => opinion.id);
    return { type: "mark", student, task, items: [], comment: "", note: "", basis, replaces, ...mark };
  }
  async function decide(...entries) {
    const response = await post("decisions", { entries });
    if (!response.ok) throw new Error(await response.text());
  }
  const mark = async (...what) => decide(await markEntry(...what));
  return { address, kill, get, post, refOf, markEntry, decide, mark };
}
