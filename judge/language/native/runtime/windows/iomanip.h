/* Turbo C++ had this header from before the standard, and no namespace. */
#pragma once

#include <iomanip>
#include <iostream>

using namespace std;
