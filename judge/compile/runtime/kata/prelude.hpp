// What online judges put in front of a submission. It is precompiled once.

// These two leave templates that GCC instantiates anew in every file: a fifth of a short one's compile time.
// Their include guards keep them out, and rarities.hpp brings them back for a file that may need them.
#define _GLIBCXX_FILESYSTEM 1
#define _GLIBCXX_FUTURE 1

#include <bits/stdc++.h>
using namespace std;
