#pragma once

#include "judge/language/language.hpp"

namespace kata {

const Language& pythonLanguage();

}  // namespace kata
