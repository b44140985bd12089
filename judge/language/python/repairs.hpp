// The repairs that only Python needs.
#pragma once

#include "judge/language/edit_site.hpp"

namespace kata {

// Adds those of one node.
void addPythonRepairs(EditSite& site, const Node& node);

}  // namespace kata
