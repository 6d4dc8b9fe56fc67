import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { has } from "../support/needs.ts";

export const hasChromium = () => has("Chromium", "chromium", "--version");

export const launchChromium = () =>
  chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });

/** Text that would run, fetch or break out if any of it were taken for markup. */
export const HOSTILE = `</title></style>"'><img src="data:," onerror="alert(1)"><script>alert(2)</script>`;

export const figureOf = (layers, axes = {}) => ({
  title: "Plot",
  x: { label: "x" },
  y: { label: "y" },
  layers,
  ...axes,
});

export const TRUE_LINE = { type: "line", role: "true", label: "truth", x: [1, 2, 3], y: [1, 4, 2] };

/** A result of exercise 2.3 with these tasks. */
export const resultOf = (tasks, exercise = {}, rest = {}) => ({
  version: 1,
  seed: 7,
  score: 3.25,
  maxScore: 17,
  notices: [],
  exercises: [
    {
      id: "2.3",
      title: "Yields",
      score: 3.25,
      maxScore: 17,
      files: ["work.py"],
      notices: [],
      tasks: tasks.map((task) => ({
        name: "pareto_posterior",
        kind: "function",
        status: "fail",
        score: 0,
        maxScore: 3,
        ...task,
      })),
      ...exercise,
    },
  ],
  ...rest,
});
