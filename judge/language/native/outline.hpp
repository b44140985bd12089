// What the rest of native/ asks of libclang, besides NativeLanguage::outline.
#pragma once

#include "judge/language/language.hpp"

namespace kata {

ToolReport libclangReport();

}  // namespace kata
