// The repairs that only C and C++ need. Each adds those of one node.
#pragma once

#include "judge/language/edit_site.hpp"

namespace kata {

// Of sizes in bytes, first values, lifetimes, pointers and C's strings.
void addMemoryRepairs(EditSite& site, const Node& node);
// Of types, scopes and the C++ library.
void addNativeRepairs(EditSite& site, const Node& node);

}  // namespace kata
