import { chances, doors_win_with_host } from "./solution.ts";

export const host_always_prefers_c = [1, 1, 0];
export const host_never_forced = [1 / 2, 1 / 2, 0];

export const two_doors_so_even = chances(host_never_forced);
export const doors_not_normalised = { stay: 1 / 6, change: 1 / 3 };

export const coin_treated_as_host = doors_win_with_host;
export const empty_door_ignored = chances([1, 1, 1]);
