#pragma once

#include "judge/language/native/native.hpp"

namespace kata {

const NativeLanguage& cLanguage();

}  // namespace kata
