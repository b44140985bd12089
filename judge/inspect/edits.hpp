// All the small edits of one file. docs/edits.md lists their kinds.
#pragma once

#include "judge/check/judge.hpp"
#include "judge/language/editing.hpp"

namespace kata {

// Of the file in which the program starts. If that cannot be edited, a JudgeError says why.
Outline outlineToEdit(const Judge& judge, const Build& build);
// The program's other files, and what the parser could not read.
Findings notesOnWhatIsNotEdited(const Original& original);
// Whether one of its replacements lies in one of these.
bool touchesAny(const Edit& edit, const std::vector<Span>& parts);

// In the order of the text. Each changes it, and no two alike. The language must have `editing`.
Edits editsOf(const Original& original);

// At most `count` of them, spread evenly.
Edits spreadOut(const Edits& edits, std::size_t count);

}  // namespace kata
