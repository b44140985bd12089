#include "judge/model/trace.hpp"

#include <random>

#include "judge/output/trace_values.hpp"
#include "judge/testing/harness.hpp"

namespace kata {
namespace {

// The file is "a", which is 61 in hexadecimal.
constexpr const char* kTraceRecord =
    "call\t-1\tgo\tn\tunseen\n"
    "set\tn\t2\nset\tseen\t[hashset 10 9 ]0\nset\ttodo\t[stack 3 2 ]5\n"
    "step\t0\t61\t1\t\n"
    "call\t0\tgo\tn\n"
    "same\tn\nset\tby\t[hashmap x62 null x61:4 [tuple true ?unset ]0 ]0\nprinted\t7\n"
    "step\t1\t61\t1\t\n"
    "throw\t1\t61\t2\t\n"
    "unset\tseen\n"
    "return\t0\t61\t3\t[list 2 2 ]0\n"
    "stopped\tsteps\n";

Trace traceOf(const std::string& record) {
  return readTrace(record, {.name = "a", .files = {{"a", "", "a"}}});
}

void expectSoundTrace(const Trace& trace) {
  const auto isValue = [&](int index) { return index >= kNoIndex && index < std::ssize(trace.values); };
  for (const TraceCall& call : trace.calls) {
    EXPECT_LT(call.parent, &call - trace.calls.data());
    EXPECT_LT(call.lastStep.value_or(call.firstStep), trace.steps.size());
    EXPECT_TRUE(isValue(call.result));
  }
  for (const TraceStep& step : trace.steps) {
    EXPECT_LT(step.call, std::ssize(trace.calls));
    for (const NamedValue& variable : step.changed) EXPECT_TRUE(isValue(variable.value));
  }
  for (int value = 0; value < std::ssize(trace.values); ++value)
    EXPECT_NO_THROW(jsonText(valueAsJson(trace, value)));
}

TEST(TraceRecord, GivesCallsStepsAndValues) {
  const Trace trace = traceOf(kTraceRecord);
  ASSERT_EQ(trace.calls.size(), 2);
  ASSERT_EQ(trace.steps.size(), 4);
  const auto shown = [&](int step, int variable) {
    return valueOnOneLine(trace, trace.steps[step].changed[variable].value, 80);
  };
  EXPECT_EQ(shown(0, 1), "{9,10}");
  EXPECT_EQ(jsonText(valueAsJson(trace, trace.steps[0].changed[2].value)), R"x([{"(left out)":5},2,3])x");
  EXPECT_EQ(shown(1, 1), R"({"a...":(true,?),"b":null})");
  ASSERT_EQ(trace.calls[1].arguments.size(), 1);
  // Equal values are one entry.
  EXPECT_THAT(trace.values[trace.calls[0].result].items, testing::Each(trace.calls[1].arguments[0].value));
  EXPECT_TRUE(trace.calls[1].threw);
  EXPECT_EQ(trace.calls[0].lastStep, 3);
  EXPECT_EQ(trace.steps[3].printed, 7);
  EXPECT_EQ(trace.steps[3].changed[0].value, kNoIndex);
  EXPECT_EQ(trace.stoppedBy, "steps");
}

TEST(TraceRecord, MayBeCutAnywhere) {
  const std::string record = kTraceRecord;
  std::size_t steps = 0;
  for (std::size_t size = 0; size < record.size(); ++size) {
    const Trace trace = traceOf(record.substr(0, size));
    expectSoundTrace(trace);
    EXPECT_EQ(trace.stoppedBy, "");
    EXPECT_GE(trace.steps.size(), std::exchange(steps, trace.steps.size()));
  }
  EXPECT_EQ(steps, 4);
}

TEST(TraceRecord, AProgramMayHaveWrittenAnythingThere) {
  std::mt19937 random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string record = kTraceRecord;
    for (int change = 0; change < 2; ++change)
      record[random() % record.size()] = "\t\n []-019x?:\xFF"[random() % 13];
    expectSoundTrace(traceOf(record));
  }
  std::string deep = "set\ta\t";
  for (int depth = 0; depth < 100000; ++depth) deep += "[list ";
  EXPECT_EQ(traceOf(deep + "\n").stoppedBy, "crash");
}

}  // namespace
}  // namespace kata
