#!/usr/bin/env bash
# One program with every kind of call, traced with its call stacks. The tests run llvm-profgen on these.
source "$(dirname "$0")/../common.sh"
rm -rf bin traces unsymbolized
mkdir bin traces unsymbolized
LINK=(-fuse-ld=lld -Wl,-z,separate-code)

# sample NAME FLAG...
sample() {
  clang-22 "${@:2}" "${LINK[@]}" src/calc.c -o "bin/$1"
  branchtrace -g -i 3000 -o "traces/$1.trace" "bin/$1"
  # Seeds for the fuzzer.
  llvm-profgen-22 --binary "bin/$1" --perfscript "traces/$1.trace" --skip-symbolization \
    --csprof-max-context-depth=2 --output "unsymbolized/$1"
}

sample lines "${SAMPLE_FLAGS[@]}"
sample probes "${SAMPLE_FLAGS[@]}" -fpseudo-probe-for-profiling

# C++ whose debug info has no linkage names.
clang-22 -x c++ -O2 -gline-tables-only -fno-omit-frame-pointer -fpseudo-probe-for-profiling "$REMAP" "${LINK[@]}" \
  src/calc.c -o bin/short-names
branchtrace -g -i 9000 -o traces/short-names.trace bin/short-names

# The same code where Linux has its own, and loaded elsewhere, as with KASLR.
clang-22 "${SAMPLE_FLAGS[@]}" "${LINK[@]}" src/calc.c -o bin/linux.elf \
  -Wl,--image-base=0xffffffff81000000,--defsym=_text='ADDR(.text)'
branchtrace -i 3000 -o flat.trace bin/lines
./as-kernel.py flat.trace lines ffffffff9a400000 >traces/kernel.trace

keep bin traces unsymbolized
