name: Combination Sum
position: 3
task: |
  Return every combination of candidates that adds up to target, each once, in any order.
  A candidate may be used any number of times.
functions:
  - int[][] combinationSum(int[] candidates, int target)
  - int[][] combSum(int[] arr, int b)
order: any-deep
levels:
  - {asks: 'Find every way to reach a target of up to 40, and give up on a sum that is too large.', solution: backtracking.cpp}
  - {asks: 'Targets go up to 1,000, and nearly every branch is hopeless: see that before you enter it.', solution: reachable-sums.cpp, hint: 3}
hints:
  - Choose a candidate, take it off the target, and solve what is left. When can a branch be given up?
  - '[2, 3] and [3, 2] are one combination. To find it once, never go back to a candidate that stands before the last one
    chosen. The same one may be chosen again.'
  - For level 2, try the candidates [2, 4, 6] with an odd target. How much work does your search do to find nothing?
  - Before the search, fill a table that says whether the candidates from index i on can make the sum s. Each entry follows
    from two others. Then enter a branch only if the table says that it holds an answer.
reference: reachable-sums.cpp
shape: typical
tests:
  sample: [{size: 6, seed: 4}, {size: 8, seed: 7}]
  level-1: [
    {size: 1, seed: 1}, {size: 2, seed: 2}, {size: 12, seed: 3}, {size: 17, seed: 4}, {size: 25, seed: 5},
    {size: 33, seed: 6}, {size: 39, seed: 7}, {size: 40, seed: 8}]
  level-2: [{size: 301, seed: 1}, {size: 600, seed: 2}, {size: 777, seed: 4}, {size: 1000, seed: 3}]
