import { SHARES_OF_TOP, top_given_twitter_from_shares } from "./solution.ts";

type Posterior = typeof top_given_twitter_from_shares;

export const conditional_reversed = "u";
export const base_rates_swapped = "u * 0.2 / 0.1";
export const fifth_of_the_others = "0.1 * u / (0.1 * u + 0.9 * 0.2)";

export const joint_for_conditional = SHARES_OF_TOP.map((u) => 0.1 * u);
export const fifth_of_the_top = SHARES_OF_TOP.map((u) => top_given_twitter_from_shares(0.1, 0.2, u));

export const others_taken_for_everyone: Posterior = (pTop, ofTop, ofOthers) => (pTop * ofTop) / ofOthers;
export const group_sizes_ignored: Posterior = (_, ofTop, ofOthers) =>
  top_given_twitter_from_shares(0.5, ofTop, ofOthers);
