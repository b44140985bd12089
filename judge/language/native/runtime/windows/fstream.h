/* Turbo C++ had this header from before the standard, and no namespace. */
#pragma once

#include <fstream>
#include <iostream>

using namespace std;
