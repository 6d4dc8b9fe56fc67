const EXERCISE = String.raw`
title: A coin
given: { heads: 7, tosses: 20 }
data: [weights.csv]
statement: It shows {{heads}} heads in {{tosses}} tosses, so the likelihood has $\theta^{{heads}}$.
hints: ["Start from {{heads}}."]
tasks:
  - name: coin_mean
    kind: value
    points: 1
    prompt: The posterior mean.
    figures: 5
    mistakes: { coin-mode: "This is {{heads}} over {{tosses}}." }
    known: [{ answer: 0.363636363636 }]
  - name: total_weight
    kind: value
    points: 1
    prompt: The sum of the weights.
    figures: 5
  - name: coin_kernel
    kind: function
    points: 1
    prompt: The logarithm of theta to the power of your heads.
    parameters: { theta: { type: real, min: 0.1, max: 0.9 } }
  - name: odds
    kind: function
    points: 1
    prompt: The odds.
    parameters: { p: { type: real, min: 0.1, max: 0.9 } }
`;

/** In each, a third of the draws have heads = tosses / 2, at which the mistake would earn full marks. */
const CODE = {
  ts: {
    solution: `import text from "./weights.csv";
export const coin_mean = (given.heads + 1) / (given.tosses + 2);
export const total_weight = text.trim().split("\\n").slice(1).reduce((sum, row) => sum + Number(row.split(",")[1]), 0);
export const coin_kernel = (theta) => given.heads * Math.log(theta);
export const odds = (p) => p / (1 - p);`,
    mistakes: "export const coin_mode = given.heads / given.tosses;",
    variant: `export const variant = () => ({
  heads: Math.random() < 1 / 3 ? 500 : 10 + Math.floor(390 * Math.random()),
  tosses: 1000,
  "weights.csv": [1, 2].map((coin) => ({ weight: 5 + Math.random(), coin })),
});`,
  },
  py: {
    solution: `import csv, math
coin_mean = (given["heads"] + 1) / (given["tosses"] + 2)
total_weight = sum(float(row["weight"]) for row in csv.DictReader(open("weights.csv")))
def coin_kernel(theta): return given["heads"] * math.log(theta)
def odds(p): return p / (1 - p)`,
    mistakes: 'from solution import coin_mean\ncoin_mode = given["heads"] / given["tosses"]',
    variant: `import numpy as np
def variant():
    rng = np.random.default_rng()
    heads = 500 if rng.random() < 1 / 3 else 10 + rng.permutation(390)[0]
    return {"heads": heads, "tosses": 1000, "weights.csv": {"coin": [1, 2], "weight": rng.uniform(5, 6, 2)}}`,
  },
  R: {
    solution: `coin_mean <- (given$heads + 1) / (given$tosses + 2)
total_weight <- sum(read.csv("weights.csv")$weight)
coin_kernel <- function(theta) given$heads * log(theta)
odds <- function(p) p / (1 - p)`,
    mistakes: "coin_mode <- given$heads / given$tosses",
    variant: `variant <- function() list(
  heads = if (runif(1) < 1 / 3) 500 else sample(10:399, 1), tosses = 1000,
  weights.csv = data.frame(coin = 1:2, weight = runif(2, 5, 6))
)`,
  },
};

export const coinCourse = (extension = "ts", changes = {}) => ({
  "course/course.yaml": "title: Coins\n",
  "course/1-coin/exercise.yaml": EXERCISE,
  "course/1-coin/weights.csv": "coin,weight\n1,5.5\n2,5.25\n",
  ...Object.fromEntries(
    Object.entries({ ...CODE[extension], ...changes }).map(([role, code]) => [
      `course/1-coin/${role}.${extension}`,
      `${code}\n`,
    ]),
  ),
});

/** Right work for some numbers. It reads the data file that is put beside it. */
export const coinWork = ({ heads, tosses }) => `import { readFileSync } from "node:fs";
export const coin_mean = ${(heads + 1) / (tosses + 2)};
export const total_weight = readFileSync("weights.csv", "utf8").trim().split("\\n").slice(1).reduce((sum, row) => sum + Number(row.split(",")[1]), 0);
export const coin_kernel = (theta) => ${heads} * Math.log(theta);
export const odds = (p) => p / (1 - p);
`;

export const rosterOf = (...ids) =>
  `id,name,email\n${ids.map((id) => `${id},Student ${id},${id}@example.org\n`).join("")}`;
