// What `kata mutate` could not do, or left out.
#pragma once

#include "judge/model/finding.hpp"

namespace kata::fact {

struct NoGenerator {
  std::string problem{};
  KATA_FACT(NoGenerator, problem);
};

struct NoAnswerProgram {
  std::string problem{};
  KATA_FACT(NoAnswerProgram, problem);
};

struct NoSearchAsked {
  KATA_FACT(NoSearchAsked);
};

struct OnlyTestsGenerated {
  KATA_FACT(OnlyTestsGenerated);
};

struct NoInputUsable {
  KATA_FACT(NoInputUsable);
};

struct InputsSkipped {
  std::size_t count = 0;
  KATA_FACT(InputsSkipped, count);
};

struct SomeInputsTried {
  std::size_t tried = 0;
  std::size_t generated = 0;
  KATA_FACT(SomeInputsTried, tried, generated);
};

struct NotShrunk {
  KATA_FACT(NotShrunk);
};

struct CannotEdit {
  std::string why{};
  KATA_FACT(CannotEdit, why);
};

struct EditsBuiltAlone {
  KATA_FACT(EditsBuiltAlone);
};

struct SomeEditsTried {
  std::size_t tried = 0;
  std::size_t possible = 0;
  KATA_FACT(SomeEditsTried, tried, possible);
};

struct FilesNotEdited {
  Words files{};
  KATA_FACT(FilesNotEdited, files);
};

struct PartsNotEdited {
  int line = 0;
  std::string why{};
  KATA_FACT(PartsNotEdited, line, why);
};

struct EditUnjudged {
  std::string test{};
  KATA_FACT(EditUnjudged, test);
};

}  // namespace kata::fact
