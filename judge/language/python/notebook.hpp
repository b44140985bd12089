// Jupyter notebooks, in version 4 of their format.
#pragma once

#include <string>

namespace kata {

// The code cells, in order. Commands of IPython, such as "%time", stay for runtime/kata_notebook.py.
std::string codeCellsOf(const std::string& name, const std::string& notebook);

}  // namespace kata
