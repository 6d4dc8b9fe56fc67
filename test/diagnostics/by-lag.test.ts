import { autocovariance, autocovarianceByLag, range } from "bayes-grader/reference";
import { test } from "vitest";
import { expectClose } from "../reference/laws/index.ts";

test("autocovariances asked for one by one are the transform's, at near lags and far", () => {
  const chain = range(300).map((t) => Math.sin(t / 40) + Math.cos(t * t));
  expectClose(range(300).map(autocovarianceByLag(chain)), autocovariance(chain), 0, 1e-12);
});
