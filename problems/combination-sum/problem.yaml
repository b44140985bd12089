name: Combination Sum
position: 3
task: |
  Return every combination of candidates that adds up to target, each once, in any order.
  A candidate may be used any number of times.
functions:
  - int[][] combinationSum(int[] candidates, int target)
  - int[][] combSum(int[] arr, int b)
  - int[][] targetSumComb(int[] arr, int target)
  - int[][] combinationalSum(int[] arr, int b)
  - int[][] combination_sum(int[] candidates, int target)
order: any-deep
levels:
  - {asks: 'Find every way to reach a target of up to 40, and give up on a sum that is too large.', solution: backtracking.cpp}
  - {asks: 'Targets go up to 1,000, and nearly every branch is hopeless: see that before you enter it.', solution: reachable-sums.cpp, hint: 3}
hints:
  - Choose a candidate, subtract it from the target, and solve what is left. When do you know that a branch has no answer?
  - '[2, 3] and [3, 2] are one combination. To find it once, never go back to a candidate that stands before the last one
    chosen. The same one may be chosen again.'
  - For level 2, try the candidates [2, 4, 6] with an odd target. How much work does your search do to find nothing?
  - Before the search, fill a table that says whether the candidates from index i on can make the sum s. You can compute each entry from two other entries. Then enter a branch only if the table says that it holds an answer.
reference: reachable-sums.cpp
shape: typical
tests:
  sample: [{size: 6, seed: 4}, {size: 8, seed: 7}]
  level-1: [
    {size: 1, seed: 1}, {size: 2, seed: 2}, {size: 12, seed: 3}, {size: 17, seed: 4}, {size: 25, seed: 5},
    {size: 33, seed: 6}, {size: 39, seed: 7}, {size: 40, seed: 8},
    # The extremes.
    {name: 01-two, input: ['[2]', 1]},
    {name: 07-no-way, input: ['[3,5]', 7]},
    {name: 09-last-only, input: ['[8,5,40,9]', 9]},
    {name: 39-just-above, input: ['[40]', 39]},
    {name: 39-odd, input: ['[2,4,6,8]', 39]},
    {name: 40-itself, input: ['[40]', 40]},
    {name: 40-twos, input: ['[2]', 40]},
    {name: 40-thirty, input: ['[40,39,38,37,36,35,34,33,32,31,30,29,28,27,26,25,24,23,22,21,20,19,18,17,16,15,14,13,12,11]', 40]},
    {name: 40-many, input: ['[2,3,5,13]', 40]},
    # Each of these rejects a wrong program that passes the tests above.
    {name: 33-trap-1, input: ['[2,5,8,26,14,20,18,4,27,22,16,6,15,23]', 33]}]
  level-2: [
    {size: 301, seed: 1}, {size: 600, seed: 2}, {size: 777, seed: 4}, {size: 1000, seed: 3},
    # The extremes.
    {name: 41, input: ['[2,39,41]', 41]},
    {name: 999-just-above, input: ['[1000]', 999]},
    {name: 1000-itself, input: ['[999,1000]', 1000]},
    {name: 1000-twos, input: ['[2]', 1000]},
    {name: 1000-many, input: ['[5,7,8]', 1000]},
    {name: 1000-thirty, input: ['[486,487,488,489,490,491,492,493,494,495,496,497,498,499,500,501,502,503,504,505,506,507,508,509,510,511,512,513,514,515]', 1000]}]
