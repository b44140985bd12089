// Keeps the open calls, and writes each step to the record that model/trace_record.cpp describes.
#pragma once

#include <sys/stat.h>

#include <atomic>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <utility>

#include "kata/recorder.h"
#include "recorder_layouts.hpp"

namespace kata_recorder {

// It is read by its writer, or else by its layout.
struct Variable {
  const char* name = "";
  const void* address = nullptr;
  std::size_t bytes = 0;
  KataWriter writer = nullptr;
  LaidOut layout{};
};

// Each variable's name and words, in the order in which the step named them.
using Readings = std::vector<std::pair<std::string_view, std::string>>;

inline const std::string* wordsIn(const Readings& readings, std::string_view name) {
  for (const auto& [own, words] : readings) {
    if (own == name) return &words;
  }
  return nullptr;
}

struct Call {
  int number = 0;
  const char* file = "";
  int exceptions = 0;  // Those that were under way as it began.
  int line = 0;
  std::vector<Variable> variables{};
  Readings now{};         // As they were last read.
  Readings shown{};       // At its last step.
  std::string opening{};  // The line that goes before its first step.
  std::string result{};
};

inline sigjmp_buf* escape = nullptr;  // Set while a value is being read.

class Recorder {
 public:
  Recorder(std::FILE* record, std::size_t steps, std::size_t bytes, ValueLimits limits)
      : values(blocks, limits), record_(record), stepsLeft_(steps), mostBytes_(bytes) {}

  int enter(const char* file, const char* function, const char* parameters) {
    const int parent = calls_.empty() ? -1 : calls_.back().number;
    Call& call = calls_.emplace_back(Call{callCount_++, file, std::uncaught_exceptions()});
    call.opening = "call\t" + std::to_string(parent) + "\t" + function + "\t" + parameters + "\n";
    return static_cast<int>(calls_.size());
  }

  // After a longjmp, the calls above this one are gone.
  Call* callAt(int depth) {
    if (depth < 1 || depth > std::ssize(calls_)) return nullptr;
    while (depth < std::ssize(calls_)) dropCall();
    return &calls_.back();
  }

  void see(const Variable& variable, bool isArray) {
    Call& call = calls_.back();
    call.variables.push_back(variable);
    blocks.addVariable(variable.address,
                       {variable.bytes, isArray ? BlockKind::Array : BlockKind::Single, call.number});
  }

  void endStep(bool isLast) {
    readVariables(calls_.back());
    if (!isLast) writeStep(calls_.back(), "step");
  }

  // The expression that gave the result may have changed the variables, which are gone once the call ends.
  void takeResult(int depth, const Variable& result) {
    Call* call = callAt(depth);
    if (call == nullptr) return;
    call->result = wordsOf(result);
    readVariables(*call);
  }

  void leave(int depth) {
    Call* call = callAt(depth);
    if (call == nullptr) return;
    writeStep(*call, std::uncaught_exceptions() > call->exceptions ? "throw" : "return");
    dropCall();
  }

  void noteOtherThread() {
    if (!sawOtherThread_.exchange(true)) writeAtOnce("threads\n");
  }

  Blocks blocks;
  Layouts layouts;
  ValueWriter values;

 private:
  void dropCall() {
    blocks.endCall(calls_.back().number);
    calls_.pop_back();
  }

  // A faulty program may have a dangling reference, or may have written over a container.
  const std::string& wordsOf(const Variable& variable) {
    sigjmp_buf here;
    values.begin();
    if (sigsetjmp(here, 0) != 0) {
      values.giveUp();
    } else {
      escape = &here;
      write(variable);
    }
    escape = nullptr;
    return values.words();
  }

  void write(const Variable& variable) {
    if (variable.writer != nullptr) return variable.writer(variable.address, variable.bytes);
    variable.layout.write(values, *variable.layout.root, static_cast<const char*>(variable.address));
  }

  void readVariables(Call& call) {
    call.now.clear();
    for (const Variable& variable : call.variables) {
      const std::string& words = wordsOf(variable);
      if (words != "?function") call.now.emplace_back(variable.name, words);
    }
  }

  std::string changesIn(Call& call) {
    std::string lines;
    for (const auto& [name, words] : call.shown) {
      if (wordsIn(call.now, name) == nullptr) lines += "unset\t" + std::string(name) + "\n";
    }
    for (const auto& [name, words] : call.now) {
      const std::string* before = wordsIn(call.shown, name);
      if (before != nullptr && *before == words) continue;
      const bool isSame = std::exchange(lastSet_[name], words) == words;
      lines +=
          isSame ? "same\t" + std::string(name) + "\n" : "set\t" + std::string(name) + "\t" + words + "\n";
    }
    call.shown = call.now;
    return lines;
  }

  std::string printing() {
    std::cout.flush();
    std::fflush(stdout);
    struct stat output {};
    if (fstat(1, &output) != 0 || output.st_size == printed_) return "";
    printed_ = output.st_size;
    return "printed\t" + std::to_string(printed_) + "\n";
  }

  void writeStep(Call& call, const char* sort) {
    if (stepsLeft_ == 0) return stop("steps");
    if (written_ >= mostBytes_) return stop("size");
    std::string text = std::exchange(call.opening, {}) + changesIn(call) + printing();
    text += std::string(sort) + "\t" + std::to_string(call.number) + "\t" + call.file;
    text += "\t" + std::to_string(call.line) + "\t" + call.result + "\n";
    writeAtOnce(text);
    --stepsLeft_;
    written_ += text.size();
  }

  void stop(const std::string& why) {
    writeAtOnce("stopped\t" + why + "\n");
    if (std::getenv("KATA_STOP") != nullptr) std::_Exit(0);
    kataIsRecording = 0;
  }

  // So that a crash loses nothing.
  void writeAtOnce(const std::string& text) {
    std::fputs(text.c_str(), record_);
    std::fflush(record_);
  }

  std::FILE* record_;
  std::size_t stepsLeft_;
  const std::size_t mostBytes_;
  std::size_t written_ = 0;
  long printed_ = 0;
  int callCount_ = 0;
  std::vector<Call> calls_;
  std::map<std::string_view, std::string> lastSet_;
  std::atomic<bool> sawOtherThread_ = false;
};

}  // namespace kata_recorder
