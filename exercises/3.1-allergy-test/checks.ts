import { fc, formatNumber, roundNumber, type TaskChecks } from "bayes-grader/authoring";
import { scaleMatrix, sum } from "bayes-grader/reference";

type Table = { joint: number[][] };

const weight = roundNumber({ min: 1, max: 9, integer: true });
const tables = fc
  .integer({ min: 2, max: 5 })
  .chain((columns) =>
    fc.array(fc.array(weight, { minLength: columns, maxLength: columns }), { minLength: 2, maxLength: 5 }),
  )
  .map((weights) => ({ joint: scaleMatrix(weights, 1 / sum(weights.flat())) }));

export const joint_table_marginal: TaskChecks<Table, number[]> = { generator: tables };

export const joint_table_conditional: TaskChecks<Table, number[][]> = {
  generator: tables,
  laws: {
    "obeys the sum rule": ({ output }) => {
      const total = output.map(sum).find((rowTotal) => Math.abs(rowTotal - 1) > 1e-4);
      if (total === undefined) return undefined;
      return `For a given x, the probabilities of y must add up to 1. One of your rows adds up to ${formatNumber(total, 4)}.`;
    },
  },
};
