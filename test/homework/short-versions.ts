import { readdirSync, readFileSync } from "node:fs";

/**
 * For each piece of homework, the file that sets its chain lengths, and the replacements that shorten them.
 * The short chains still reach the effective sample size that the exercise advises.
 */
export const SHORT_VERSIONS = {
  "1.7": { file: "supernovae.ipynb", replacements: { "N_STEPS = 15000": "N_STEPS = 4000" } },
  "2.12": {
    file: "drug_trial.py",
    replacements: { "N_WARMUP = 2000": "N_WARMUP = 1000", "N_SAMPLES = 25000": "N_SAMPLES = 6000" },
  },
  "2.13": {
    file: "long_jump.py",
    replacements: { "DRAWS = 4000": "DRAWS = 1000", "METROPOLIS_DRAWS = 3000": "METROPOLIS_DRAWS = 300" },
  },
  "2.14": {
    file: "soil.Rmd",
    replacements: { "n_iter <- 3000000": "n_iter <- 300000", "n_thin <- 100": "n_thin <- 30" },
  },
  "3.4": {
    file: "eclipse.ipynb",
    replacements: { "N_STEPS = 4000000": "N_STEPS = 100000", "THIN = 100": "THIN = 10" },
  },
  "5.5": {
    file: "line_fit.ipynb",
    replacements: {
      "NSTEPS_MINE = 20000": "NSTEPS_MINE = 1000",
      "NSTEPS_EMCEE = 40000": "NSTEPS_EMCEE = 3000",
    },
  },
};

/** The text of each file of an exercise's homework, by name. The course's data files are not among them. */
export function fullVersion(exercise) {
  const folder = new URL(`${exercise}/`, import.meta.url);
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder), "utf8")]),
  );
}

/** The same files, with short chains. */
export function shortVersion(exercise) {
  const { file, replacements } = SHORT_VERSIONS[exercise];
  const files = fullVersion(exercise);
  for (const [long, short] of Object.entries(replacements)) files[file] = files[file].replace(long, short);
  return files;
}
