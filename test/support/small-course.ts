/** An instructor's own course, under `folder`. A hang in it costs `seconds` of CPU time. */
export function smallCourse(folder, seconds = 1) {
  const exercise = (name, more = "") => `
title: ${name}
statement: Write ${name}.
tasks:
  - name: ${name}
    kind: function
    points: 2
    prompt: The ${name} of x.
    limits: { cpu_seconds: ${seconds} }
    parameters: { x: { type: real, min: 1, max: 9 } }
    returns: { type: real }
${more}`;
  const written = "  - { name: reason, kind: text, points: 3, prompt: Say why. }";
  return {
    [`${folder}/course.yaml`]: "title: Arithmetic\n",
    [`${folder}/lib/powers.ts`]: "export const power = (x: number, n: number): number => x ** n;\n",
    [`${folder}/1-square/exercise.yaml`]: exercise("square"),
    [`${folder}/1-square/solution.ts`]:
      'import { power } from "../lib/powers.ts";\nexport const square = (x: number) => power(x, 2);\n',
    [`${folder}/2-cube/exercise.yaml`]: exercise("cube", written),
    [`${folder}/2-cube/solution.ts`]: "export const cube = (x: number) => x ** 3;\n",
  };
}
