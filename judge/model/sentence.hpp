// The words for one kind of finding. A sentence has a slot for each value that it shows:
//   {name}          on one line                  {name:quoted}   in quotes, or "nothing"
//   {name:block}    indented                    {name:line}     only its first line
//   {name:mib}      bytes, in MiB               {name:ms}       seconds, in milliseconds
//   {name:count}    1,234                       {name:rough}    three digits
//   {name:word}     as one word of a command    {name:lines}    with its line breaks
//   {name:time}, {name:tally}, {name:number}    seconds, a count or a line's number, for a column
// A finding's details follow on lines of their own, unless the sentence has a slot named `details`.
#pragma once

#include "judge/model/finding.hpp"

namespace kata {

// For a sentence that depends on the values. What it returns has slots too.
using SentenceMaker = std::string (*)(const Finding&);

struct Sentence {
  const char* kind;
  const char* memberNames;
  std::string text;
  SentenceMaker maker;
};

using Sentences = std::vector<Sentence>;

template <class Fact>
Sentence say(std::string_view text) {
  return {Fact::kKind, Fact::kMemberNames, std::string(text), nullptr};
}

template <class Fact>
Sentence say(SentenceMaker maker) {
  return {Fact::kKind, Fact::kMemberNames, "", maker};
}

}  // namespace kata
