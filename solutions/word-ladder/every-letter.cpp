// Breadth-first search that makes a word's neighbours itself: it tries every letter in every place, and looks
// the result up in a hash set.
//
// Time: O(26 W L) look-ups, for W words of L letters.
// Space: O(W L).
// Expect: AC at level 2
#include <queue>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

int ladderLength(const std::string& beginWord, const std::string& endWord,
                 const std::vector<std::string>& wordList) {
  // A word leaves this set when it is first found as a neighbour, so it is never found again.
  std::unordered_set<std::string> unseen(wordList.begin(), wordList.end());
  std::queue<std::pair<std::string, int>> waiting;  // Each word with the length of its ladder.
  waiting.emplace(beginWord, 1);
  while (!waiting.empty()) {
    const auto [word, length] = waiting.front();
    waiting.pop();
    if (word == endWord) return length;
    for (std::size_t place = 0; place < word.size(); ++place) {
      std::string next = word;
      for (char letter = 'a'; letter <= 'z'; ++letter) {
        next[place] = letter;
        if (unseen.erase(next) > 0) waiting.emplace(next, length + 1);
      }
    }
  }
  return 0;
}
