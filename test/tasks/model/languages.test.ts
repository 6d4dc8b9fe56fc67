import { describe, expect, test } from "vitest";
import { available, open } from "../../execution/runner/support.ts";
import { outcome } from "../support.ts";
import { judgeWith, regression, regressionWith } from "./support.ts";

const noTools = () => ({ interpreters: { python: "no-such-python", rscript: "no-such-rscript" } });
const mark = judgeWith(regression, regressionWith(), { machine: noTools });

const OUTCOMES = {
  stated: "pass",
  reordered: "pass",
  renamed: "pass",
  without_count: "pass",
  other_unknown: "unreadable",
  too_few: "unreadable",
  data_alone: "unreadable",
  placeholder: "missing",
};

const CODE = {
  py: `from math import log
def stated(N, x, y, alpha, beta, tau):
    squares = sum((b - alpha - beta * a) ** 2 for a, b in zip(x, y))
    return -(alpha**2 + beta**2) / 8 + (1 + N / 2) * log(tau) - tau / 2 - tau * squares / 2
def reordered(tau, Beta, alpha, N, x, y, verbose=False): return stated(N, x, y, alpha, Beta, tau)
def renamed(n, xs, ys, a, b, t): return stated(n, xs, ys, a, b, t)
def without_count(x, y, alpha, beta, tau): return stated(len(y), x, y, alpha, beta, tau)
def other_unknown(N, x, y, alpha, beta, sigma): return stated(N, x, y, alpha, beta, sigma**-2)
def too_few(N, x, y, alpha, beta): return 0
def data_alone(N, x, y): return 0
def placeholder(N, x, y): raise NotImplementedError
stan = "model {}"
path = "absent.stan"`,
  R: `stated <- function(N, x, y, alpha, beta, tau) {
  sum(dnorm(c(alpha, beta), 0, 2, TRUE), dgamma(tau, 2, 0.5, log = TRUE), dnorm(y, alpha + beta * x, tau^-0.5, TRUE))
}
reordered <- function(tau, Beta, alpha, N, x, y, verbose = FALSE) stated(N, x, y, alpha, Beta, tau)
renamed <- function(n, xs, ys, a, b, t) stated(n, xs, ys, a, b, t)
without_count <- function(x, y, alpha, beta, tau) stated(length(y), x, y, alpha, beta, tau)
other_unknown <- function(N, x, y, alpha, beta, sigma) stated(N, x, y, alpha, beta, sigma^-2)
too_few <- function(N, x, y, alpha, beta) 0
data_alone <- function(N, x, y) 0
placeholder <- function(N, x, y) stop("not implemented")
stan <- c("model {", "}")
path <- "absent.stan"`,
};

describe.each(Object.keys(CODE))("in %s", (ending) => {
  test.skipIf(!available[ending])("parameters go by name, and else by position", async () => {
    const program = open(ending, CODE[ending]);
    const outcomes = {};
    for (const name of Object.keys(OUTCOMES)) outcomes[name] = outcome(await mark(program.subject(name, 10)));
    expect(outcomes).toEqual(OUTCOMES);
  });

  test.skipIf(!available[ending])(
    "a Stan program is blocked without CmdStan, or without its file",
    async () => {
      const program = open(ending, CODE[ending]);
      expect((await mark(program.subject("stan", 10))).cause).toBe("missing-tool");
      expect((await mark(program.subject("path", 10))).cause).toBe("missing-file");
    },
  );
});

test("JavaScript gives a log posterior, or Stan code", async () => {
  const program = open(
    "js",
    `const stan = "model {}";
    const plain = (N, x, y, alpha, beta, tau) => -(alpha ** 2 + beta ** 2) / 8 + (1 + N / 2) * Math.log(tau) -
      (tau / 2) * y.reduce((sum, each, i) => sum + (each - alpha - beta * x[i]) ** 2, 1);`,
  );
  expect((await mark(program.subject("plain", 10))).status).toBe("pass");
  expect((await mark(program.subject("stan", 10))).cause).toBe("missing-tool");
});

test("a solution in Stan blocks the task where there is no CmdStan", async () => {
  const verdict = await judgeWith(regression, "model {}", { machine: noTools })(regressionWith());
  expect(verdict.cause).toBe("missing-tool");
});
