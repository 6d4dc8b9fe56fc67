/** What a model task costs: Stan beside CmdStan's own build of the same program, and PyMC beside its import. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../grader/core/package-files.ts";
import { range } from "../reference/index.ts";
import { type Command, duration, grade, median, type Row, race, run, times, writeFiles } from "./measure.ts";
import type { Bench } from "./targets.ts";
import { activatedTools, type Environment } from "./tools.ts";

const BUILD_ROUNDS = 3;

const PYMC_WORK = `import pymc as pm

def drug_model(n, y, a, b):
    with pm.Model() as model:
        theta = pm.Beta("theta", a, b)
        pm.Binomial("y", n, theta, observed=y)
    return model
`;

const check = (cwd: string, env: Environment): Command => ({
  words: grade("2.12", "--task", "drug_model"),
  cwd,
  env,
  shows: /✓ drug_model/,
});

async function stanRows({ folder, rounds }: Bench, env: Environment): Promise<Row[]> {
  const program = readFileSync(join(packageRoot, "test", "homework", "2.12", "drug.stan"), "utf8");
  const [ours, theirs]: number[][] = [[], []];
  let cwd = "";
  for (const round of range(BUILD_ROUNDS)) {
    // Another text is another program to both, while whatever else they cache stays.
    const files = { "drug.stan": `// ${round}\n${program}`, "work.py": 'drug_model = "drug.stan"\n' };
    cwd = writeFiles(join(folder, `stan-${round}`), files);
    const built = writeFiles(join(folder, `cmdstan-${round}`), files);
    ours.push((await run(check(cwd, env))).seconds);
    theirs.push((await run({ words: ["make", join(built, "drug")], cwd: env.CMDSTAN, env })).seconds);
  }
  const [first, build] = [median(ours), median(theirs)];
  const { second } = await race({ second: check(cwd, env) }, rounds);
  return [
    {
      work: "A first check of a Stan model",
      measured: duration(first),
      against: `${times(build / first)} faster than CmdStan's own build (${duration(build)})`,
      target: "2x",
      met: build >= 2 * first,
    },
    {
      work: "A second check of it",
      measured: duration(second),
      against: `${times(build / second)} faster than that build`,
      target: "at most 1 s",
      met: second <= 1,
    },
  ];
}

async function pymcRows({ folder, rounds }: Bench, env: Environment, importing: Command): Promise<Row[]> {
  const cwd = writeFiles(join(folder, "pymc"), { "work.py": PYMC_WORK });
  const { ours, floor } = await race({ ours: check(cwd, env), floor: importing }, rounds);
  const against = `${times(ours / floor)} Python's import of PyMC (${duration(floor)})`;
  return [{ work: "A check of the same model in PyMC", measured: duration(ours), against }];
}

export async function modelTargets(bench: Bench): Promise<Row[]> {
  // Without the conda environment, the tools may still be in the present one.
  const tools = await activatedTools().catch(() => process.env as Environment);
  const env: Environment = { ...tools, XDG_CACHE_HOME: join(bench.folder, "models-cache") };
  const importing = { words: ["python3", "-c", "import pymc"], env };
  const hasPymc = await run(importing).then(Boolean, () => false);
  if (!env.CMDSTAN) console.log("Stan is skipped, as CMDSTAN is not set.");
  if (!hasPymc) console.log("PyMC is skipped, as python3 cannot import it.");
  return [
    ...(env.CMDSTAN ? await stanRows(bench, env) : []),
    ...(hasPymc ? await pymcRows(bench, env, importing) : []),
  ];
}
