import { die } from "./solution.ts";

export const uniformTotals = (faces, rolls) => Array.from({ length: rolls }, () => 1 + die(2 * faces - 1));

export function oneDieKept(faces, rolls) {
  const dice = Array.from({ length: rolls + 1 }, () => die(faces));
  return dice.slice(1).map((face, index) => face + dice[index]);
}
