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

# keep FILE...: copies files, named relative to BUILD, to the same place in the repository
keep() {
  if grep -lF -e "$HOME/" -e "${TOOLS%/*/*}/" -- "$@"; then
    echo "these files hold a path of this machine" >&2
    return 1
  fi
  cp --parents -- "$@" "$FIXTURE"
}

rm -rf "$BUILD"
mkdir -p "$BUILD"
cp -R "$FIXTURE/." "$BUILD"
cd "$BUILD"
