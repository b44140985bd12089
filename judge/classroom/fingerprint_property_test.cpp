// Reformatting a program, renaming its variables, or adding comments and strings full of code changes neither
// its verdict nor its fingerprint.
#include <fmt/core.h>

#include "judge/classroom/fingerprint.hpp"
#include "judge/language/source.hpp"
#include "judge/testing/cache.hpp"
#include "judge/testing/disguise.hpp"

namespace kata {
namespace {

constexpr unsigned kDisguises = 4;

struct DisguisedProgram {
  std::string name;
  std::string extension;
  std::string verdict;
  std::string pattern;
};

void PrintTo(const DisguisedProgram& program, std::ostream* stream) { *stream << program.name; }

const std::string kCppBody = R"(
@ ?std:: vector < int > $row ( $n , $n ) ;
int $total = 0 ; @
for ( int $item : $row ) <{ if ( $item > 0 ) <{ $total += ?std:: max ( $item , 1 ) ; }> }>
)";
const std::string kCBody = R"(
@ int $total = 0 ;
for ( int $i = 0 ; $i < $n ; ++ $i ) <{ if ( $n > 0 ) <{ $total += abs ( $n ) ; }> }> @
)";
const std::string kPythonBody = R"(
> @
> $total = 0
> for $i in range ( abs ( $n ) ) :
> > if $i >= 0 and $n > 0 :
> > > $total += max ( [ $n , 1 , $total - $total ] )
> @
)";

std::vector<DisguisedProgram> disguisedPrograms() {
  const std::string cHeaders = "#include <stdio.h>\n#include <stdlib.h>\n";
  return {
      {"CppFunction", ".cpp", "AC", "@\nint square ( int $n ) {" + kCppBody + "return $total ; }\n@"},
      {"CppClass", ".cpp", "WA",
       "@\nclass Solution { public : int square ( int $n ) {" + kCppBody + "return $total + 1 ; } } ;"},
      {"CppProgram", ".cpp", "AC",
       "@\nint main ( ) { int $n ; ?std:: cin >> $n ;" + kCppBody + "?std:: cout << $total ; }"},
      {"CppWrongName", ".cpp", "CE", "@\nint squared ( int $n ) {" + kCppBody + "return $total ; }"},
      {"CFunction", ".c", "AC", "@\nint square ( int $n ) {" + kCBody + "return $total ; }\n@"},
      {"CProgram", ".c", "AC",
       cHeaders + "@\nint main ( void ) { int $n ; scanf ( \"%d\" , & $n ) ;" + kCBody +
           "printf ( \"%d\" , $total ) ; }"},
      {"CWrongName", ".c", "CE", "@\nint squared ( int $n ) {" + kCBody + "return $total ; }"},
      {"PythonFunction", ".py", "AC", "@\ndef square ( $n ) :" + kPythonBody + "> return $total\n@"},
      {"PythonWrong", ".py", "WA", "@\ndef square ( $n ) :" + kPythonBody + "> return $total + 1"},
      {"PythonProgram", ".py", "AC",
       "@\ndef solve ( $n ) :" + kPythonBody + "> return $total\nprint ( solve ( int ( input ( ) ) ) )"},
  };
}

class Disguises : public FolderTest, public testing::WithParamInterface<DisguisedProgram> {};

TEST_P(Disguises, ChangeNeitherVerdictNorFingerprint) {
  const DisguisedProgram& program = GetParam();
  write("p/problem.yaml", "name: Squares\nfunctions: [int square(int n)]\n");
  write("p/sample/1.in", "3\n");
  write("p/sample/1.ans", "9\n");
  write("x.h", "#error The bait was taken.\n");
  write("helper.py", "The bait was taken.\n");
  const Language& language = *languageOf("a" + program.extension);
  Words files;
  for (unsigned number = 0; number <= kDisguises; ++number) {
    const auto seed = static_cast<unsigned>(number * program.pattern.size());
    files.push_back(write(fmt::format("v{}{}", number, program.extension),
                          Disguise(seed, language.hasBraces).of(program.pattern)));
  }
  const std::vector<Judgement> rows = submitted(Words{"p", "--no-explain"} + files);
  ASSERT_EQ(rows.size(), files.size());

  Builder builder = builderForTests();
  const auto hashOf = [&](const std::string& file) {
    return fingerprintOf(builder, {}, loadSubmission(path(file))).hash;
  };
  const std::string plainHash = hashOf(files[0]);
  EXPECT_NE(plainHash, "");
  for (std::size_t i = 0; i < files.size(); ++i) {
    SCOPED_TRACE(readFile(path(files[i])));
    EXPECT_EQ(rows[i].verdict, program.verdict) << rows[i].message;
    EXPECT_EQ(rows[i].language, rows[0].language);
    EXPECT_EQ(hashOf(files[i]), plainHash);
  }
}

INSTANTIATE_TEST_SUITE_P(Seeded, Disguises, testing::ValuesIn(disguisedPrograms()), kByName);

}  // namespace
}  // namespace kata
