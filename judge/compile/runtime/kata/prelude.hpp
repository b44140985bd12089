// What online judges put in front of a submission. It is precompiled once.
#include <bits/stdc++.h>
using namespace std;
