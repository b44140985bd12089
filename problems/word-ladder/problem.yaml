name: Word Ladder
position: 11
task: |
  Return the number of words in a shortest ladder from beginWord to endWord, or 0 if there is none.
  Each step changes one letter, and must lead to a word of wordList.
functions:
  - int ladderLength(string beginWord, string endWord, string[] wordList)
  - int wordLadderLength(string startWord, string targetWord, string[] wordList)
  - {form: 'int wordLadder(string beginWord, string endWord, string[] wordList)', result: fromMinusOne}
  # On these sites, the end word need not be in the list.
  - {form: 'int ladderLength(string beginWord, string endWord, string{} words)', arguments: {words: listWithEnd}}
  - {form: 'int ladder_length(string beginWord, string endWord, string{} words)', arguments: {words: listWithEnd}}
  - {form: 'int solve(string beginWord, string endWord, string[] words)', where: class, arguments: {words: listWithEnd}}
levels:
  - {asks: 'Find a shortest ladder among up to 500 words. Backtracking will not do.', solution: bfs.cpp}
  - {asks: 'Lists go up to 60,000 words: find a word''s neighbours without looking at all the others.', solution: buckets.cpp, hint: 3}
limits: {time_limit: 6}  # A hash set of this size is several times slower where other programs fill the cache.
hints:
  - Which words can be the second of a ladder? Given all of those, which can be the third?
  - Keep a queue of words, each with its ladder's length. Take the oldest, and add its neighbours that have never been added.
  - For level 2, count the comparisons. A word has only a few neighbours, and you look at 60,000 words to find them.
  - Make a map from patterns to words. The word cold has the patterns *old, c*ld, co*d and col*. Two words are neighbours if they share a pattern.
reference: buckets.cpp
shape: typical
tests:
  sample: [{size: 5, seed: 4}, {size: 6, seed: 2}]
  level-1: [
    {size: 1, seed: 0}, {size: 2, seed: 3}, {size: 12, seed: 1}, {size: 20, seed: 4}, {size: 50, seed: 7},
    {size: 150, seed: 6}, {size: 300, seed: 5}, {size: 500, seed: 8},
    # The extremes.
    {name: 01-to-z, input: ['"a"', '"z"', '["z"]']},
    {name: 01-to-a, input: ['"z"', '"a"', '["a"]']},
    {name: 01-end-absent, input: ['"a"', '"b"', '["c"]']},
    {name: 01-only-begin, input: ['"a"', '"b"', '["a"]']},
    {name: 01-reversed, input: ['"ab"', '"ba"', '["ba"]']},
    {name: 01-first-letter, input: ['"aaaaaaaaaa"', '"zaaaaaaaaa"', '["zaaaaaaaaa"]']},
    {name: 01-last-letter, input: ['"zzzzzzzzzz"', '"zzzzzzzzzy"', '["zzzzzzzzzy"]']},
    {name: 01-far, input: ['"zaa"', '"eaw"', '["eaw"]']},
    {name: 02-both-ends, input: ['"a"', '"c"', '["a","c"]']},
    {name: 03-adjacent-absent, input: ['"hot"', '"dot"', '["hit","dit","hot"]']},
    {size: 500, seed: 0, shape: chain, name: 500-chain}]
  level-2: [
    {size: 20000, seed: 3}, {size: 50000, seed: 4}, {size: 60000, seed: 1},
    # The extremes.
    {size: 501, seed: 1, shape: any-two, name: 501},
    {size: 60000, seed: 0, shape: chain, name: 60000-chain}]
