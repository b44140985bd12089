// The part of <cmath> that prelude.hpp leaves out. It is apart from rarities.hpp, which is slower to compile,
// because `beta` is also a common name for a variable.
#undef _GLIBCXX_BITS_SPECFUN_H
#include <bits/specfun.h>
