// Long counts: shards, checkpoints and merging.
#include "solver/checkpoint.hpp"

#include <csignal>

#include "report/testing/published.hpp"

namespace queens {
namespace {

using kata::AllOf;
using kata::Finished;
using kata::HasSubstr;
using kata::Words;

class LongCount : public kata::FolderTest {
 protected:
  std::string shard(int index, int count, const std::string& n = "12", const Words& more = {}) const {
    std::string file = n + "-" + std::to_string(index) + "-of-" + std::to_string(count);
    Words arguments{"count", n,         "--checkpoint",
                    file,    "--shard", std::to_string(index) + "/" + std::to_string(count)};
    arguments.insert(arguments.end(), more.begin(), more.end());
    EXPECT_EQ(queens(arguments).code, 0);
    return file;
  }
  void expectRefusal(const Words& arguments, int code, const std::string& reason) const {
    const Finished finished = queens(arguments);
    EXPECT_EQ(finished.code, code) << finished;
    EXPECT_THAT(finished.err, HasSubstr(reason));
    EXPECT_EQ(finished.out, "");
  }
};

TEST_F(LongCount, ShardsAddUpWhateverTheThreadsAndInstructionSet) {
  for (const Counter& counter : counters()) {
    if (!counter.plansUnits) continue;
    Words merge{"merge"};
    for (int i = 1; i <= 5; ++i) {
      merge.push_back(shard(i, 5, "13",
                            {"--algorithm", counter.name, "--threads", std::to_string(i), "--isa",
                             instructionSets()[i % instructionSets().size()]}));
      EXPECT_NEAR(static_cast<double>(readCheckpoint(path(merge.back())).progress.solutions), 73712 / 5.0,
                  73712 / 12.0)
          << counter.name;
    }
    EXPECT_EQ(queens(merge).out, "73712\n") << counter.name;
    for (const auto& file : merge) kata::fs::remove(path(file));
  }
}

TEST_F(LongCount, MergeRefusesAnythingButAWholeCount) {
  const std::string first = shard(1, 2);
  const std::string second = shard(2, 2);
  EXPECT_THAT(queens({"merge", second, first, "--format", "json"}).out, HasSubstr(R"("solutions":"14200")"));
  expectRefusal({"merge", first}, 2, "shard 2 is missing");
  expectRefusal({"merge", first, second, first}, 2, "shard 1 is repeated");
  expectRefusal({"merge", first, shard(2, 2, "11")}, 2, "another count");
  expectRefusal({"merge", first, shard(2, 3)}, 2, "another count");
  expectRefusal({"merge", first, "nowhere"}, 3, "nowhere");
  Checkpoint half = readCheckpoint(path(second));
  half.progress.next /= 2;
  writeCheckpoint(path("half"), half);
  expectRefusal({"merge", first, "half"}, 2, "unfinished");
}

TEST_F(LongCount, AGrainIsAnotherWayToDeal) {
  if (kata::kInstrumented) GTEST_SKIP() << "its counts of N = 18 take a minute in an instrumented program";
  const Words grain{"--grain", "150"};
  const std::string first = shard(1, 2, "18", grain);
  EXPECT_THAT(kata::readFile(path(first)), AllOf(HasSubstr(R"("version": 2)"), HasSubstr(R"("grain": 150)")));
  expectRefusal({"count", "18", "--shard", "1/2", "--checkpoint", first}, 2, "with --grain 150");
  const std::string second = shard(2, 2, "18");
  EXPECT_THAT(kata::readFile(path(second)), HasSubstr(R"("version": 1)"));
  expectRefusal({"merge", first, second}, 2, "another count");
  kata::fs::remove(path(second));
  EXPECT_EQ(queens({"merge", first, shard(2, 2, "18", grain)}).out,
            std::to_string(publishedCount(18)) + "\n");
  write(first, kata::replaceAll(kata::readFile(path(first)), ": 150", ": 151"));
  expectRefusal({"merge", first, second}, 3, "damaged");
}

// Version 1.0 stopped here, at a unit in the middle of one of the sieve's runs.
TEST_F(LongCount, TheSieveGoesOnFromWhereTheDenseJoinStopped) {
  kata::fs::copy_file(kata::sourcePath("solver/testing/v1-unsharded.json"), path("c"));
  EXPECT_EQ(queens({"count", "18", "--checkpoint", "c"}).out, std::to_string(publishedCount(18)) + "\n");
}

TEST_F(LongCount, NoDamageGoesUnnoticed) {
  const std::string file = shard(1, 2);
  const std::string text = kata::readFile(path(file));
  const Checkpoint whole = readCheckpoint(path(file));
  EXPECT_EQ(readCheckpoint(path(write("windows", "\xEF\xBB\xBF" + kata::replaceAll(text, "\n", "\r\n")))),
            whole);
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    std::string changed = text;
    changed[at] = static_cast<char>(changed[at] ^ 1);
    EXPECT_THROW(readCheckpoint(path(write("bad", changed))), std::runtime_error) << changed;
    EXPECT_THROW(readCheckpoint(path(write("bad", text.substr(0, at)))), std::runtime_error) << at;
  }
}

TEST_F(LongCount, AnotherFileIsNeverOverwritten) {
  expectRefusal({"count", "8", "--checkpoint", write("notes", "mine")}, 3, "not a checkpoint");
  EXPECT_EQ(kata::readFile(path("notes")), "mine");
  expectRefusal({"count", "8", "--checkpoint", shard(1, 1)}, 2, "holds N = 12");
  expectRefusal({"count", "8", "--checkpoint", "no/such/folder"}, 3, "cannot write");
}

// These were written by version 1, part of the way through. They must always go on to the same totals.
TEST_F(LongCount, VersionOneFilesGoOn) {
  const auto files = kata::visibleEntries(kata::sourcePath("solver/testing/checkpoints"));
  ASSERT_FALSE(files.empty());
  for (const auto& file : files) {
    const Checkpoint saved = readCheckpoint(file);
    ASSERT_FALSE(saved.progress.finished());
    kata::fs::copy_file(file, path("13-2-of-2"), kata::fs::copy_options::overwrite_existing);
    kata::fs::remove(path("13-1-of-2"));
    const Words algorithm{"--algorithm", saved.algorithm};
    EXPECT_EQ(queens({"merge", shard(1, 2, "13", algorithm), shard(2, 2, "13", algorithm)}).out, "73712\n")
        << file;
  }
}

// On a fast enough machine the count ends before the second signal, which is then not needed.
TEST_F(LongCount, GoesOnAfterCtrlCAndAfterAKill) {
  const Words command{"count", "16", "--algorithm", "bitmask", "--threads", "1", "--checkpoint", "c"};
  std::uint64_t reached = 0;
  for (const int signal : {SIGKILL, SIGINT}) {
    auto count = start(kata::builtProgram("queens"), command);
    ASSERT_TRUE(kata::eventually(
        [&] { return kata::fs::exists(path("c")) && readCheckpoint(path("c")).progress.next > reached; }));
    kill(count.pid(), signal);
    const int code = count.finish().code;
    const Progress progress = readCheckpoint(path("c")).progress;
    if (progress.finished()) break;
    EXPECT_EQ(code, 128 + signal);
    reached = progress.next;
  }
  EXPECT_EQ(queens({"count", "16", "--algorithm", "bitmask", "--checkpoint", "c"}).out,
            std::to_string(publishedCount(16)) + "\n");
}

// The first try at one shard is killed as soon as its file exists.
TEST_F(LongCount, GnuParallelRetriesAKilledShard) {
  write("job", R"(if [ "$2" = 2 ] && mkdir killed; then
  "$1" count 14 --algorithm bitmask --threads 1 --shard "$2/4" --checkpoint "q-$2.json" &
  until [ -e q-2.json ]; do :; done; kill -9 $! $$
fi
exec "$1" count 14 --algorithm bitmask --shard "$2/4" --checkpoint "q-$2.json")");
  environment.push_back("PARALLEL_HOME=" + path("tmp").string());
  const Finished finished = run("parallel", {"-q", "--retries", "3", "sh", "job",
                                             kata::builtProgram("queens"), "{}", ":::", "1", "2", "3", "4"});
  ASSERT_EQ(finished.code, 0) << finished;
  EXPECT_TRUE(kata::fs::exists(path("killed")));
  EXPECT_EQ(queens({"merge", "q-1.json", "q-2.json", "q-3.json", "q-4.json"}).out, "365596\n");
}

}  // namespace
}  // namespace queens
