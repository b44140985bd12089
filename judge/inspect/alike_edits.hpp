// One mistake is often made twice: for the row, and again for the column.
#pragma once

#include "judge/language/edit_site.hpp"

namespace kata {

// What a message about the edit points to: its own first subject, or the expression around its change.
Span subjectOf(const EditSite& site, const Edit& edit);

// Each joins edits that make the same change to expressions of the same shape: two neighbours, or every place
// where the very same expression stands.
Edits alikeEdits(const EditSite& site, const Edits& edits);

}  // namespace kata
