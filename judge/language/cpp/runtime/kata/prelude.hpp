// What online judges put in front of a submission. It is precompiled once.

// These leave templates that GCC instantiates anew in every file, which slows a short one markedly. Their
// include guards keep them out. rarities.hpp and special_functions.hpp bring them back where they may be
// needed.
#define _GLIBCXX_BITS_SPECFUN_H 1
#define _GLIBCXX_FILESYSTEM 1
#define _GLIBCXX_FUTURE 1

#include <bits/stdc++.h>
using namespace std;
