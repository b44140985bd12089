#include "judge/language/project.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "judge/language/archive.hpp"
#include "judge/language/language.hpp"
#include "judge/model/facts/source.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

// `name` up to its first part for which `holds`; empty if there is none.
template <class Holds>
std::string upTo(const fs::path& name, Holds holds) {
  fs::path path;
  for (const auto& part : name) {
    path /= part;
    if (holds(part.string())) return path.string();
  }
  return "";
}

bool isBuildFolder(const std::string& name) {
  return isOneOf(lowerCase(name), {"build", "debug", "release", "x64", "x86", "out", "obj"});
}

class Collector {
 public:
  Collector(const std::string& name, fs::path shownBase, const SourceOptions& options)
      : project_{name}, shownBase_(std::move(shownBase)), options_(options) {}

  void addNamed(const fs::path& path, const fs::path& name) {
    std::error_code reportedWhenRead;
    if (fs::is_directory(path, reportedWhenRead)) {
      addFolder(path, name);
    } else if (isArchive(path)) {
      addArchive(path, name);
    } else if (holdsSource(name) || !fs::exists(path, reportedWhenRead)) {
      add(name, readSource(path));
    } else {
      passOver(name);
    }
  }

  void addArchive(const fs::path& path, const fs::path& name) {
    const auto toolsFolder = [](const std::string& inner) { return upTo(inner, isToolsOwn); };
    readArchive(
        path, [&](const std::string& inner) { return toolsFolder(inner).empty(); },
        [&](const ArchiveEntry& entry) {
          const std::string folder = entry.isPlain ? toolsFolder(entry.name) : "";
          if (entry.isPlain && folder.empty() && holdsSource(entry.name)) {
            add(name / entry.name, entry.read(bytesToRead(entry.name)));
          } else {
            passOver((name / "").string() + (folder.empty() ? entry.name : folder));
          }
        });
  }

  void passOver(const std::string& name) { passedOver_.insert(name); }

  Submission finish() && {
    for (auto& [name, bytes] : renamed_) addRenamed(name, std::move(bytes));
    auto& files = project_.files;
    for (const fs::path other : std::set(passedOver_)) {
      if (other.filename() == "pyvenv.cfg" && other.has_parent_path()) dropFolder(other.parent_path());
    }
    // Some do keep their only source in build/ or Release/.
    const auto buildFolder = [](const SourceFile& file) {
      return upTo(fs::path(file.name).parent_path(), isBuildFolder);
    };
    if (std::any_of(files.begin(), files.end(),
                    [&](const auto& file) { return buildFolder(file).empty(); })) {
      std::set<std::string> folders;
      for (const auto& file : files) folders.insert(buildFolder(file));
      folders.erase("");
      for (const auto& folder : folders) dropFolder(folder);
    }
    std::sort(files.begin(), files.end(),
              [](const auto& a, const auto& b) { return naturallyBefore(a.name, b.name); });
    Words shown;
    for (const auto& name : passedOver_) shown.push_back((shownBase_ / name).string());
    if (!shown.empty()) project_.notes.push_back(fact::SkippedFiles{.files = shown});
    return std::move(project_);
  }

 private:
  void addFolder(const fs::path& folder, const fs::path& name) {
    std::error_code unreadable;
    openFolders_.push_back(fs::canonical(folder, unreadable));
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
      const fs::path inner = (name / entry.path().filename()).lexically_normal();
      if (isToolsOwn(inner.filename()) || (entry.is_symlink() && !mayFollow(entry))) {
        passOver(inner);
      } else {
        addNamed(entry, inner);
      }
    }
    if (unreadable) throw UsageError("cannot read " + folder.string() + ": " + unreadable.message());
    openFolders_.pop_back();
  }

  // A link to a folder that holds one that is being read would never end.
  bool mayFollow(const fs::path& link) const {
    const auto isInTarget = [&](const fs::path& folder) { return leadsInto(folder, link); };
    return leadsInto(link, options_.linksWithin) &&
           std::none_of(openFolders_.begin(), openFolders_.end(), isInTarget);
  }

  void add(const fs::path& name, std::string bytes) {
    if (isExcluded(name, options_.excluded)) return passOver(name);
    if (sourceNameOf(name) != name) {
      renamed_.emplace_back(name, std::move(bytes));
    } else {
      addSource(project_, name, shownBase_ / name, std::move(bytes), options_);
    }
  }

  // After all others: where there is lab.py too, lab.py.txt must not take its place.
  void addRenamed(const fs::path& name, std::string bytes) try {
    fs::path own = sourceNameOf(name);
    if (project_.file(own.native()) != nullptr) own = name.string() + own.extension().string();
    addSource(project_, own, shownBase_ / name, std::move(bytes), options_);
  } catch (const UsageError& error) {
    project_.notes.emplace_back(fact::Unreadable{.why = error.what()});
  }

  void dropFolder(const std::string& folder) {
    std::erase_if(project_.files,
                  [&](const SourceFile& file) { return file.name.starts_with(folder + "/"); });
    std::erase_if(passedOver_, [&](const std::string& name) { return name.starts_with(folder + "/"); });
    passOver(folder);
  }

  Submission project_;
  fs::path shownBase_;
  const SourceOptions& options_;
  std::set<std::string> passedOver_;
  std::vector<fs::path> openFolders_;
  std::vector<std::pair<fs::path, std::string>> renamed_;  // Notebooks, and source that was saved as text.
};

fs::path absolutePath(const fs::path& path) {
  const fs::path whole = fs::absolute(path).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

// The deepest folder that holds, or is, each of `paths`.
fs::path commonFolder(const Words& paths) {
  fs::path common;
  for (const auto& given : paths) {
    std::error_code reportedWhenRead;
    const fs::path path = absolutePath(given);
    const fs::path folder = fs::is_directory(path, reportedWhenRead) ? path : path.parent_path();
    if (common.empty()) common = folder;
    while (*folder.lexically_relative(common).begin() == "..") common = common.parent_path();
  }
  return common;
}

}  // namespace

bool isExcluded(const std::string& name, const Words& patterns) {
  for (std::string pattern : patterns) {
    if (pattern.ends_with('/')) pattern.pop_back();
    for (const auto& whole : {pattern, "*/" + pattern}) {
      if (fnmatch(whole.c_str(), name.c_str(), FNM_LEADING_DIR) == 0) return true;
    }
  }
  return false;
}

bool isToolsOwn(const std::string& name) {
  return name.starts_with('.') || name.starts_with("cmake-build-") || isByProduct(name) ||
         isOneOf(name, {"__MACOSX", "CMakeFiles", "site-packages", "venv", "node_modules"});
}

bool isToolsFolder(const fs::path& folder) {
  const std::string name = folder.filename();
  std::error_code unreadable;
  if (isOneOf(name, {".git", ".cache"}) || fs::exists(folder / "pyvenv.cfg", unreadable)) return true;
  return isToolsOwn(name) && !name.starts_with('.') && name != "venv";
}

bool isMadeByCompiler(const fs::path& name) {
  return isOneOf(extensionOf(name), {".o", ".obj", ".exe", ".so", ".pyc", ".gch", ".d", ".gcda", ".gcno"});
}

Submission loadFiles(const std::string& name, const std::vector<NamedFile>& files,
                     const SourceOptions& options) {
  Collector collector(name, "", options);
  Findings faults;
  for (const auto& [own, path] : files) {
    const std::string folder = upTo(own, isToolsOwn);
    try {
      if (path.empty() || !folder.empty() || isExcluded(own, options.excluded)) {
        collector.passOver(folder.empty() ? own : folder);
      } else {
        collector.addNamed(path, own);
      }
    } catch (const UsageError& error) {
      faults.push_back(
          fact::Unreadable{.why = replaceAll(error.what(), path.native(), own.empty() ? "." : own)});
    }
  }
  Submission project = std::move(collector).finish();
  project.notes = faults + project.notes;
  addLibraries(project, options);
  return project;
}

Submission loadProject(const Words& paths, const SourceOptions& options) {
  if (std::error_code unreadable;
      paths.size() == 1 && isArchive(paths[0]) && !fs::is_directory(paths[0], unreadable)) {
    Collector collector(paths[0], "", options);
    collector.addArchive(paths[0], "");
    return std::move(collector).finish();
  }
  const fs::path base = commonFolder(paths);
  const fs::path shown =
      fs::path(paths[0]).is_absolute() ? base : base.lexically_relative(fs::current_path());
  Collector collector(join(paths, " "), shown == "." ? "" : shown, options);
  for (const auto& path : paths) collector.addNamed(path, absolutePath(path).lexically_relative(base));
  return std::move(collector).finish();
}

}  // namespace kata
