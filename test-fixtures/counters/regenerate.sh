#!/usr/bin/env bash
# Raw and indexed instrumentation profiles of each release and mode, with LLVM's reading of them.
source "$(dirname "$0")/../common.sh"
rm -rf bin profiles expected cases.tsv
mkdir bin profiles expected

# profile NAME RELEASE FLAG...: builds, runs, and has that release's tool write the raw file as text
profile() {
  "clang++-$2" -O1 -g "$REMAP" -nostdlib++ -Wl,--build-id,--gc-sections "${@:3}" src/shapes.cpp -o "$1"
  LLVM_PROFILE_FILE=profiles/$1${PATTERN-}.profraw "./$1"
  "llvm-profdata-$2" merge --text ${CORRELATE:+"$CORRELATE=$1"} "profiles/$1.profraw" -o "expected/$1.proftext"
}

for release in 14 16 19 22; do
  profile ir-$release $release -fprofile-generate
  profile coverage-$release $release -fprofile-instr-generate -fcoverage-mapping
  cp coverage-$release bin
  "llvm-profdata-$release" merge profiles/coverage-$release.profraw -o profiles/coverage-$release.profdata
  coverage_lines $release profiles/coverage-$release.profdata bin/coverage-$release >expected/coverage-$release.lines.tsv
  for form in profraw profdata; do
    add_case profiles/coverage-$release.$form bin/coverage-$release coverage-$release
  done
done
profile ir-32-bit 22 -fprofile-generate -m32
profile entry-first 22 -fprofile-generate -mllvm -pgo-instrument-entry
profile one-byte 22 -fprofile-generate -mllvm -pgo-block-coverage
profile temporal 22 -fprofile-generate -ftemporal-profile
profile mcdc 22 -fprofile-instr-generate -fcoverage-mapping -fcoverage-mcdc
PATTERN=%c profile continuous 22 -fprofile-instr-generate -mllvm -runtime-counter-relocation
CORRELATE=--debug-info profile debug-info 22 -fprofile-generate -mllvm -profile-correlate=debug-info -mllvm -disable-vp
CORRELATE=--binary-file profile binary-file 22 -fprofile-instr-generate -mllvm -profile-correlate=binary
llvm-profdata-22 merge profiles/ir-22.profraw -o profiles/ir-22.profdata
profile second-round 22 -O2 -fprofile-use=profiles/ir-22.profdata -fcs-profile-generate
cp ir-22 debug-info binary-file bin

cat profiles/ir-22.profraw profiles/ir-22.profraw >profiles/concatenated.profraw
"$TOOLS/swap-raw.py" profiles/coverage-22.profraw profiles/big-endian.profraw
for name in concatenated big-endian; do
  llvm-profdata-22 merge --text profiles/$name.profraw -o expected/$name.proftext
done

# A Mac binary cannot run here, but its mapping takes the counts of the same source on Linux.
clang++-22 --target=arm64-apple-macos12 -O1 "$REMAP" -fprofile-instr-generate -fcoverage-mapping -c src/shapes.cpp
ld64.lld-22 -arch arm64 -platform_version macos 12 12 -undefined dynamic_lookup shapes.o -o bin/coverage-macho
coverage_lines 22 profiles/coverage-22.profdata bin/coverage-macho >expected/coverage-macho.lines.tsv
add_case profiles/coverage-22.profdata bin/coverage-macho coverage-macho

keep bin profiles expected cases.tsv
