// The noise model of the simulations.

// How often each score occurs among 130 blended scores in public repositories: mean 7.5, deviation 2.0.
// prettier-ignore
const COUNTS = { 0: 1, 0.5: 1, 1.5: 1, 2.5: 2, 3: 7, 3.5: 4, 4: 1, 6: 1, 6.5: 2, 7: 4, 7.5: 10, 8: 36, 8.5: 46, 9: 11, 9.5: 3 }
export const SCORES = Object.entries(COUNTS).flatMap(([score, count]) => Array(count).fill(Number(score)))
// A case keeps its own score this often, which makes two runs correlate by 0.5.
export const KEEPS_SCORE = 0.707
// A worse prompt sets this share of outputs to 3, which lowers the mean by one point.
export const SPOILED_SHARE = 0.22
