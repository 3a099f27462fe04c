# Sourced by each folder's regenerate.sh:  source "$(dirname "$0")/../common.sh"
#
# It leaves the script in BUILD, a fresh copy of its folder at a path that is the same on every
# machine, so that no committed file names the machine that made it.
#
#   FIXTURE       the folder in the repository
#   BUILD         /tmp/hotlens-fixtures/<folder>
#   RECORDED      /ci/<folder>, which debug info records in place of BUILD
#   REMAP         the clang or gcc flag for that; RUST_REMAP is rustc's
#   SAMPLE_FLAGS  clang's flags for a binary that is to be sampled, REMAP included
set -euo pipefail
export LC_ALL=C.UTF-8

TOOLS=$(cd "$(dirname "${BASH_SOURCE[0]}")/tools" && pwd)
FIXTURE=$(cd "$(dirname "$0")" && pwd)
BUILD=/tmp/hotlens-fixtures/${FIXTURE##*/}
RECORDED=/ci/${FIXTURE##*/}
REMAP=-ffile-prefix-map=$BUILD=$RECORDED
RUST_REMAP=--remap-path-prefix=$BUILD=$RECORDED
SAMPLE_FLAGS=(-O2 -g -fno-omit-frame-pointer -fdebug-info-for-profiling "$REMAP")

# branchtrace [-g] [-i MICROSECONDS] -o TRACE PROGRAM [ARG...]: stands in for `perf record -b`
branchtrace() {
  [[ -x $BUILD/.branchtrace ]] || gcc -O2 -o "$BUILD/.branchtrace" "$TOOLS/branchtrace.c"
  "$BUILD/.branchtrace" "$@"
}

# add_case PROFILE BINARY NAME: annotating the two must give expected/NAME.*.tsv; "-" is for no binary
add_case() {
  printf '%s\t%s\t%s\n' "$@" >>cases.tsv
}

# coverage_lines RELEASE PROFILE BINARY: path, line and count, as llvm-cov has them
coverage_lines() {
  "llvm-cov-$1" export -format=lcov "-instr-profile=$2" "$3" |
    awk -F '[:,]' -v root="$RECORDED/" -v OFS='\t' '
      $1 == "SF" { path = substr($2, length(root) + 1) }
      $1 == "DA" { print path, $2, $3 }'
}

# keep PATH...: puts files and folders, named relative to BUILD, in place of the repository's
keep() {
  if grep -rlF -e "$HOME/" -e "${TOOLS%/*/*}/" -- "$@"; then
    echo "these files hold a path of this machine" >&2
    return 1
  fi
  (cd "$FIXTURE" && rm -rf -- "$@")
  cp -R -- "$@" "$FIXTURE"
  chmod -R a+r "$FIXTURE"
}

rm -rf "$BUILD"
mkdir -p "$BUILD"
cp -R "$FIXTURE/." "$BUILD"
cd "$BUILD"
