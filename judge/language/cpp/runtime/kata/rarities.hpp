// The headers that prelude.hpp leaves out.
#undef _GLIBCXX_FILESYSTEM
#undef _GLIBCXX_FUTURE
#include <filesystem>
#include <future>
