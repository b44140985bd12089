// The command line of `queens`.
#include <unistd.h>

#include <csignal>

#include "solver/commands.hpp"

namespace queens {
namespace {

template <int (*command)(const Request&)>
int running(const kata::CommandLine& line) try {
  return command({line});
} catch (const kata::Interrupted& interrupt) {
  return interrupt.signal == SIGPIPE ? 0 : 128 + interrupt.signal;
} catch (const std::bad_alloc&) {
  throw Refusal("there is not enough memory. 'algorithms' lists others that may need less");
}

const std::vector<kata::Command> kCommands{
    {"list", "N", 1, 1, "algorithm", "flat board json", "print every solution", "list 6 --format board",
     running<listCommand>},
    {"count", "N|M..N", 1, 1, "algorithm threads isa memory-limit show checkpoint shard grain", "text json",
     "count the solutions", "count 1..8 --algorithm bfs-pruned --show", running<countCommand>},
    {"merge", "FILE...", 1, SIZE_MAX, "", "text json", "add up the shards of a count", "merge shard-*.json",
     running<mergeCommand>},
    {"solve", "N", 1, 1, "algorithm seed show timeout set", "text json", "find one solution",
     "solve 8 --algorithm hill-climbing --set sideways=10 --show", running<solveCommand>},
    {"estimate", "N", 1, 1, "algorithm seconds samples seed threads", "text json",
     "estimate the number of solutions", "estimate 30 --seconds 10", running<estimateCommand>},
    {"check", "[FILE]", 0, 1, "show", "text json", "say whether a list of columns is a solution",
     "check columns.txt", running<checkCommand>},
    {"algorithms", "", 0, 0, "", "text json", "list the algorithms, their limits and their settings",
     "algorithms", running<algorithmsCommand>},
};

const std::vector<kata::Option> kOptions{
    {"algorithm", "A", "one of those that 'algorithms' lists"},
    {"threads", "T", "default: all cores"},
    {"isa", "SET", "avx512, avx2 or portable (default: the best here)"},
    {"memory-limit", "MIB", "stop a search that outgrows this (default: half of memory)"},
    {"checkpoint", "FILE", "save progress here, and go on from it"},
    {"shard", "I/K", "do only part I of K; needs --checkpoint"},
    {"grain", "G", "deal shards G units in a row; 500 lets them use lattice-join's sieve"},
    {"show", "", "draw small boards, and give the time"},
    {"seed", "S", "default: random, and reported on stderr"},
    {"timeout", "SECONDS", "give up after this long"},
    {"set", "NAME=VALUE", "change a setting; may be repeated", true},
    {"seconds", "S", "how long to sample (default 2)"},
    {"samples", "K", "take exactly K samples, for a repeatable result"},
};

}  // namespace
}  // namespace queens

int main(int argc, char** argv) {
  // Only a count has anything to save, and it takes these over. A reader that has seen enough is no failure.
  std::signal(SIGINT, [](int) { _exit(130); });
  std::signal(SIGPIPE, [](int) { _exit(0); });
  return kata::runFrame(
      {"queens",
       "Lists, counts, finds and estimates N-Queens solutions.",
       queens::kCommands,
       {{"To count or list all the solutions:", "count merge list"},
        {"To find one solution, and to check it:", "solve check"},
        {"For a board that is too large to count:", "estimate"},
        {"To choose another algorithm:", "algorithms"}},
       queens::kOptions,
       "Exit codes: 0 done, 1 no solution, 2 wrong usage or past a limit, 3 I/O failure, 130 interrupted."},
      {argv, argv + argc});
}
