import { requireCount } from "../domain.ts";

/** The state after each of `steps` steps from `start`, which is not included. `step` must not change its argument. */
export function runChain<State>(start: State, steps: number, step: (state: State) => State): State[] {
  requireCount("steps", steps);
  const states: State[] = [];
  for (let state = start; states.length < steps; states.push(state)) state = step(state);
  return states;
}
