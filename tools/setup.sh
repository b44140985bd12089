# shellcheck shell=bash
# Shared by the launchers: installs missing packages, builds a program, runs it. It prints only to stderr.

root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

# Each entry is PACKAGE:EVIDENCE, where the evidence is a program, a path, or a header in angle brackets.
build_needs=(g++:"${CXX:-g++}" cmake:cmake ninja-build:ninja
  'libboost-program-options-dev:<boost/program_options.hpp>' 'libseccomp-dev:<seccomp.h>'
  'libyaml-cpp-dev:<yaml-cpp/yaml.h>' 'nlohmann-json3-dev:<nlohmann/json.hpp>' 'libpugixml-dev:<pugixml.hpp>'
  'libfmt-dev:<fmt/core.h>' 'libxxhash-dev:<xxhash.h>' 'libhwy-dev:<hwy/highway.h>'
  'libcsv-dev:<csv.h>' 'libelf-dev:<gelf.h>' 'libdw-dev:<elfutils/libdwfl.h>'
  'libarchive-dev:<archive.h>' python3:python3
  'libeigen3-dev:<eigen3/Eigen/Cholesky>')
# It parses C and C++ for explanations and fingerprints. No verdict needs it.
outline_needs=(python3-clang:/usr/lib/python3/dist-packages/clang/cindex.py)
jdk_need=default-jdk-headless:javac
uthash_need=uthash-dev:/usr/include/uthash.h
quick_test_needs=("${build_needs[@]}" 'libgtest-dev:<gtest/gtest.h>' 'libgmock-dev:<gmock/gmock.h>' "${outline_needs[@]}")
# shellcheck disable=SC2034  # For the scripts that source this one.
all_test_needs=("${quick_test_needs[@]}" gcovr:gcovr parallel:parallel gdb:gdb chromium:chromium pypy3:pypy3
  clangd:clangd gnuplot-nox:gnuplot python3-coverage:python3-coverage vim:vim emacs-nox:emacs
  python3-sortedcontainers:/usr/lib/python3/dist-packages/sortedcontainers "$jdk_need" "$uthash_need")

fail() {
  printf '%s\n' "$*" >&2
  exit 3
}

is_present() {
  local package=${1%%:*} evidence=${1#*:}
  if [[ $evidence == /* ]]; then
    [[ -e $evidence ]]
  elif [[ $evidence != '<'* ]]; then
    command -v "${evidence%% *}" >/dev/null
  elif command -v dpkg-query >/dev/null; then
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]]
  else
    printf '#if !__has_include(%s)\n#error\n#endif\n' "$evidence" | ${CXX:-g++} -E -x c++ - &>/dev/null
  fi
}

# need PACKAGE:EVIDENCE...
need() {
  local entry missing=() as_root=()
  for entry in "$@"; do
    is_present "$entry" || missing+=("${entry%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0
  command -v apt-get >/dev/null || fail "Install your system's versions of these Debian packages, then try again: ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "There is no sudo. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  echo "Installing: ${missing[*]}" >&2
  {
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
  } </dev/null >&2 || fail "The packages could not be installed."
}

# want PACKAGE:EVIDENCE...: as need, for what the programs can do without. They say so where it is missed.
want() {
  command -v apt-get >/dev/null || return 0
  (need "$@") || true
}

# holds_java PATH: a file, a folder or an archive. A zip file keeps the names of its entries as plain text.
holds_java() {
  if [[ -d $1 ]]; then
    local file
    while IFS= read -r -d '' file; do
      holds_java "$file" && return
    done < <(find "$(realpath -- "$1")" -type f \( -iname '*.java*' -o -iname '*.zip' -o -iname '*.tar*' -o -iname '*.tgz' \) -print0)
    return 1
  fi
  [[ -f $1 ]] || return 1
  case ${1,,} in
    *.java | *.java.txt) ;;
    *.zip) LC_ALL=C grep -qa '\.java[^a-z]' -- "$1" ;;
    *.tar | *.tar.* | *.tgz) tar --list --force-local --file "$1" 2>/dev/null | grep -qi '\.java$' ;;
    *) return 1 ;;
  esac
}

# want_for_files COMMAND PROBLEM [ARGUMENT...]: what only some submissions need.
want_for_files() {
  local word previous=
  for word in "${@:3}"; do
    case $previous in
      --root | --tests | --out | --save | -I) ;;
      *)
        if [[ -z ${JAVA_HOME:-} ]] && ! is_present "$jdk_need" && holds_java "$word"; then want "$jdk_need"; fi
        if [[ $word == *.c && -f $word ]] && grep -q UT_hash_handle -- "$word"; then want "$uthash_need"; fi
        ;;
    esac
    previous=$word
  done
}

set_up_for_checks() {
  # They start Python many thousand times, and one from a version manager can take ten times as long to start.
  if [[ -x /usr/bin/python3 ]]; then export PYTHON=${PYTHON:-/usr/bin/python3}; fi
  # They share one cache. With the usual bound, they would push each other's precompiled headers out of it.
  export KATA_CACHE_MIB=${KATA_CACHE_MIB:-3072}
}

# configure PRESET [CMAKE_OPTION...]: quiet unless it fails.
configure() {
  local log
  log=$(cmake -S "$root" --preset "$@" 2>&1) || fail "$log"
}

# build PROGRAM: brings build/release/bin/PROGRAM up to date.
build() {
  local folder=$root/build/release
  local stamp=$folder/$1.built
  # Asking the build tool would take longer than judging does. A folder changes when a file leaves it.
  if [[ -x $folder/bin/$1 && -e $stamp && $(<"$stamp") == "$root" &&
    -z $(find "$root"/{CMakeLists.txt,judge,problems,solutions,solver,tools,report} -newer "$stamp" \
      \( -type d -o -name '*.[ch]pp*' -o -path '*/runtime/*' -o -name '*.cmake' -o -name CMakeLists.txt \) -print -quit) ]]; then
    return
  fi
  [[ $(uname -s) == Linux ]] || fail "This needs Linux. Elsewhere, use WSL or a container."
  need "${build_needs[@]}"
  [[ $1 != kata* ]] || want "${outline_needs[@]}"
  mkdir -p "$folder" || fail "Cannot build in $root."
  (
    flock 9 # Two launchers must not build in one folder at once.
    # CMake refuses a build folder that was moved.
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" || rm -f "$folder"/{CMakeCache.txt,build.ninja}
    printf '%s' "$root" >"$stamp.next"
    [[ -e $folder/build.ninja ]] || configure release
    [[ -x $folder/bin/$1 ]] || echo "Building $1. This is needed only once." >&2
    cmake --build "$folder" --target "$1" -- -j "$(nproc)" </dev/null >&2 || fail "The build of $1 failed."
    mv "$stamp.next" "$stamp"
  ) 9>"$folder/lock" || exit
}

# launch PROGRAM [ARGUMENT...]: it runs under the launcher's name, so that the commands it suggests work.
launch() {
  build "$1"
  exec -a "$0" "$root/build/release/bin/$1" "${@:2}"
}
