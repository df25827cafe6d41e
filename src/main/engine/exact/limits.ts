// The budget at one swept value. It counts work and never time, so every computer stops at the same outcome.

/** Each way in which a draw comes out, after the draws before it, is a branch. These bound the memory. */
export const MOST_BRANCHES = 3_000_000
/** Different numbers and names, over all outputs and readings. */
export const MOST_VALUES = 2_000_000
/** Loop turns, calls and draws over all the plays. Any other work counts as the steps that it is worth. */
export const MOST_STEPS = 200_000_000

/** With less of all the chance weighed, bounds say too little to be worth giving. */
export const LEAST_COVERED = 0.5
/** A game that can go on without end is weighed until no more than this is left. */
export const NEGLIGIBLE = 1e-20
/** No branch is followed that is rarer than this. */
export const LEAST_CHANCE = 1e-100
