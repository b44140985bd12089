#include "judge/language/python/editing.hpp"

#include "judge/language/python/build.hpp"
#include "judge/language/python/compiled_runtime.hpp"
#include "judge/language/python/facts.hpp"
#include "judge/language/python/interpreter.hpp"
#include "judge/language/python/repairs.hpp"
#include "judge/language/tool.hpp"

namespace kata {
namespace {

bool hasNameIn(const Outline& outline, const Span& span, std::string_view name) {
  const auto isThatName = [&](const Token& token) {
    return token.text == name && span.holds(token.span.begin.offset);
  };
  return std::any_of(outline.tokens.begin(), outline.tokens.end(), isThatName);
}

class CallEdits {
 public:
  CallEdits(const Original& original, const Node& call, Edits& edits)
      : outline_(original.outline), text_(original.text()), call_(call), edits_(edits) {
    const Outline& outline = original.outline;
    const Node& callee = outline.nodes[call.children.at(0)];
    for (const int child : call.children) {
      if (outline.nodes[child].role == Role::Argument) arguments_.push_back(textOf(outline.nodes[child]));
    }
    if (callee.declaration != kNoIndex) return;
    name_ = textOf(callee);
    if (const Node* object = outline.childOf(callee, Role::Object)) {
      object_ = textOf(*object);
      name_ = name_.substr(name_.rfind('.') + 1);
    }
  }

  void addOtherEnd() const {
    if (object_.empty()) return;
    if (name_ == "popleft" || (name_ == "pop" && arguments_ == Words{"0"})) {
      become(EditKind::QueueEnd, object_ + ".pop()");
    } else if (name_ == "pop" && arguments_.empty()) {
      become(EditKind::QueueEnd, object_ + (hasDeque() ? ".popleft()" : ".pop(0)"));
    } else if (name_ == "appendleft" && arguments_.size() == 1) {
      become(EditKind::QueueEnd, object_ + ".append(" + arguments_[0] + ")");
    } else if (name_ == "append" && arguments_.size() == 1 && usesMember(object_ + ".popleft")) {
      become(EditKind::QueueEnd, object_ + ".appendleft(" + arguments_[0] + ")");
    }
  }

  void addOriginalForCopy() const {
    if (name_ == "copy" && !object_.empty() && arguments_.empty()) become(EditKind::Reference, object_);
    if (isOneOf(name_, {"list", "deepcopy"}) && arguments_.size() == 1)
      become(EditKind::Reference, arguments_[0]);
  }

 private:
  std::string textOf(const Node& node) const { return std::string(node.span.in(text_)); }
  bool hasDeque() const { return hasNameIn(outline_, outline_.nodes[0].span, "deque"); }
  bool usesMember(const std::string& member) const {
    const auto isIt = [&](const Node& node) {
      return node.kind == NodeKind::Member && textOf(node) == member;
    };
    return std::any_of(outline_.nodes.begin(), outline_.nodes.end(), isIt);
  }
  void become(EditKind kind, const std::string& text) const {
    edits_.push_back({kind, {replacing(call_.span, text)}});
  }

  const Outline& outline_;
  const std::string& text_;
  const Node& call_;
  Edits& edits_;
  std::string name_;  // Empty for one of the user's own functions.
  std::string object_;
  Words arguments_;
};

// A list that is kept, or passed on, may have needed a copy.
bool isHandedOn(const Outline& outline, const Node& name) {
  if (name.kind != NodeKind::Name || name.declaration == kNoIndex) return false;
  const Node& parent = outline.nodes[name.parent];
  const bool isKept = parent.kind == NodeKind::Assign && name.role == Role::Value;
  const bool isPassed = parent.kind == NodeKind::Call && name.role == Role::Argument;
  if (!isKept && !isPassed) return false;
  const Node& callee = outline.nodes[parent.children[0]];
  if (isPassed && callee.kind == NodeKind::Name && callee.declaration == kNoIndex) return false;
  const auto isChanged = [&](const Node& use) {
    if (use.declaration != name.declaration || use.role != Role::Object) return false;
    const Role role = outline.nodes[use.parent].role;
    return role == Role::Callee || role == Role::Target;
  };
  return std::any_of(outline.nodes.begin(), outline.nodes.end(), isChanged);
}

// Annotations, decorators and default values have no role in their function or assignment.
bool isAnnotation(const Outline& outline, const Node& node) {
  if (!node.isExpression() || node.role != Role::None) return false;
  const NodeKind parent = outline.nodes[node.parent].kind;
  return parent == NodeKind::Function || parent == NodeKind::Variable || parent == NodeKind::Assign ||
         parent == NodeKind::Declare;
}

bool isDocstring(const Outline& outline, const Node& node) {
  return node.kind == NodeKind::Evaluate && outline.nodes[node.children.at(0)].kind == NodeKind::Text;
}

// Of a file whose function is called: its main guard, and what the judge has said that it leaves out.
bool isOwnTrial(const Original& original, const Node& node) {
  if (node.parent != 0 || original.build.binding.form < 0) return false;
  const Node* condition = original.outline.childOf(node, Role::Condition);
  if (condition != nullptr && hasNameIn(original.outline, condition->span, "__name__")) return true;
  for (const Finding& note : original.build.notes) {
    if (!note.is<fact::TrialLeftOut>()) continue;
    for (const std::string& lines : note.as<fact::TrialLeftOut>().lines) {
      if (std::stoi(lines) == node.span.begin.line) return true;
    }
  }
  return false;
}

class PythonEditing : public Editing {
 public:
  const EditSyntax& syntax() const override { return syntax_; }

  Edits ownEdits(const Original& original) const override {
    Edits edits;
    for (const Node& node : original.outline.nodes) {
      const std::string_view text = node.span.in(original.text());
      if (node.kind == NodeKind::Call) {
        const CallEdits call(original, node, edits);
        call.addOtherEnd();
        call.addOriginalForCopy();
      } else if (node.kind == NodeKind::Index && node.role != Role::Target && text.ends_with("[:]")) {
        edits.push_back(
            {EditKind::Reference, {replacing(node.span, std::string(text.substr(0, text.size() - 3)))}});
      } else if (isHandedOn(original.outline, node)) {
        // As a repair, a copy for each call is unlikely: it also hides a missing undo.
        const Node& callee = original.outline.nodes[original.outline.nodes[node.parent].children[0]];
        const double likelihood = node.role == Role::Argument && callee.declaration != kNoIndex ? 0.15 : 1.5;
        edits.push_back({EditKind::Reference, {inserting(node.span.end.offset, ".copy()")}, likelihood});
      }
    }
    return edits;
  }

  void addOwnRepairs(EditSite& site, const Node& node) const override { addPythonRepairs(site, node); }

  std::vector<Span> unusedParts(const Original& original) const override {
    std::vector<Span> parts;
    const Outline& outline = original.outline;
    for (const Node& node : outline.nodes) {
      if (isAnnotation(outline, node) || isDocstring(outline, node) || isOwnTrial(original, node))
        parts.push_back(node.span);
    }
    return parts;
  }

  bool hasOptimiser() const override { return false; }

  Copies buildCopies(const Recipe& recipe, const Original& original, const Edits& edits) const override {
    const Build& judged = original.build;
    const Part runtime = compiledPythonRuntime(recipe.builder);
    const Part workspace = uncached(Scratch());
    std::string texts;
    for (const Edit& edit : edits) texts += edited(original.text(), edit) + '\0';
    writeFile(workspace->folder / "texts", texts);
    Words names;
    for (const Form& form : recipe.harness.forms) names.push_back(form.signature.name);
    Job job = recipe.builder.tool<Interpreter>().jobFor(
        {"-S", runtime->folder / "kata_compile_copies.pyc", launchMode(judged.binding)});
    job.arguments = job.arguments + names;
    job.policy.readable.push_back(runtime->folder);
    if (!runTool(job, workspace->folder).succeeded) return {};

    Program shared = judged.program;
    shared.parts.push_back(workspace);
    shared.job.policy.readable.push_back(workspace->folder);
    shared.forkEachRun();
    Copies copies(edits.size());
    for (std::size_t number = 0; number < edits.size(); ++number) {
      const fs::path code = workspace->folder / std::to_string(number);
      if (fs::exists(code))
        copies[number].emplace(shared).job.environment.push_back("KATA_COPY=" + code.string());
    }
    return copies;
  }

 private:
  const EditSyntax syntax_{
      .operators = {{Operator::And, "and"},
                    {Operator::Or, "or"},
                    {Operator::FloorDivide, "//"},
                    {Operator::Power, "**"},
                    {Operator::In, "in"},
                    {Operator::NotIn, "not in"},
                    {Operator::Is, "is"},
                    {Operator::IsNot, "is not"}},
      .negation = "not ",
      .truth = "True",
      .emptyStatement = "pass",
      .statementEnd = "",
      .opposites = {{"True", "False"}, {"min", "max"}, {"any", "all"}, {"bisect_left", "bisect_right"}},
      .symmetricCalls = {"min", "max"},
      .countingCalls = {"len", "abs"},
      .undoingCalls = {{"append", "{0}.pop()"},
                       {"add", "{0}.remove({1})"},
                       {"remove", "{0}.add({1})"},
                       {"discard", "{0}.add({1})"}},
      .falsehood = "False",
      .guarded = "if {0}:\n    {1}",
      .declares = "{0} = {1}",
      .otherwise = "elif",
      .holds = "{1} in {0}",
      .lacks = "{1} not in {0}",
      .addsToSet = "{0}.add({1})",
      .removesFromSet = "{0}.remove({1})",
      .dropsLast = "{0}.pop()",
      .dropsCell = "del {0}",
      .sorts = "{0}.sort()",
      .sizeCalls = {"len"}};
};

}  // namespace

const Editing& pythonEditing() {
  static const PythonEditing editing;
  return editing;
}

}  // namespace kata
