import { type FigurePlan, type Layer, series, type TaskChecks } from "bayes-grader/authoring";
import { type DoorChances, manyDoorsChances, range } from "bayes-grader/reference";

export const many_doors_chances: TaskChecks<{ doors: number; opened: number }, DoorChances> = {
  accepts: ({ doors, opened }) => opened <= doors - 2,
  laws: {
    "the prize is behind a closed door": ({ args: { doors, opened }, output: { staying, switching } }) =>
      Math.abs(staying + (doors - 1 - opened) * switching - 1) < 1e-4
        ? undefined
        : "The chances of all the closed doors, yours included, do not add up to 1.",
  },
};

const DOORS = 10;
const openings = range(DOORS - 2).map((i) => i + 1);

const lines = (role: Layer["role"], prefix: string, chances: DoorChances[]): Layer[] =>
  (["staying", "switching"] as const).map((choice) =>
    series(
      "line",
      role,
      prefix + choice,
      openings,
      chances.map((chance) => chance[choice]),
    ),
  );

export const figures: FigurePlan[] = [
  {
    title: "Winning with ten doors",
    x: { label: "doors opened" },
    y: { label: "probability" },
    truth: () =>
      lines(
        "true",
        "",
        openings.map((opened) => manyDoorsChances(DOORS, opened)),
      ),
    student: async (work) => {
      const chances = await work.results<DoorChances>(
        "many_doors_chances",
        openings.map((opened) => ({ doors: DOORS, opened })),
      );
      return chances ? lines("student", "yours: ", chances) : [];
    },
  },
];
