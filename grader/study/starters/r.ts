import type { Task } from "../../../schemas/exercise.ts";
import {
  commented,
  commentedStarter,
  HOW_TO_ANSWER,
  identifier,
  parametersOf,
  type RecordForm,
  type Starter,
  signature,
  taskNotes,
} from "./starter.ts";

const RESERVED = "if else repeat while function for next break in TRUE FALSE NULL Inf NaN NA stop";
const ADVICE = `Replace each NULL and each stop(). ${HOW_TO_ANSWER} A list of numbers is a vector, as from c().`;

const record: RecordForm = (fields) => `list(${fields.map((field) => `${field} = ...`).join(", ")})`;

function placeholder(task: Task): string {
  const opening = `${identifier(task.name, RESERVED)} <- `;
  const parameters = parametersOf(task)?.map(([parameter]) => identifier(parameter, RESERVED));
  const definition = parameters
    ? `${signature(`${opening}function`, parameters, " {", "  ", "")}\n  stop("not implemented")\n}`
    : `${opening}NULL`;
  return `${commented("#", taskNotes(task, record))}\n${definition}`;
}

export const rStarter: Starter = commentedStarter({ extension: "R", sign: "#", advice: ADVICE }, placeholder);
