#!/usr/bin/env bash
# Small inputs for the fuzzers of the formats that no other fixture has in a small size.
source "$(dirname "$0")/../common.sh"
cp "$FIXTURE"/../counters/src/* .
head -n 8 "$FIXTURE/../builds/traces/plain.trace" >branches.trace
head -n 24 "$FIXTURE/../builds/traces/stacks.trace" >stacks.trace
sed 's/size > 90/size > 80/; /case 1:/d' shapes.cpp >new.cpp
git diff --no-index shapes.cpp new.cpp >change.patch || true
echo '{"profiles": ["*.afdo"], "pathMap": {"/ci": "."}, "hotCutoff": 9, "hints": {"show": "all"}}' >settings.json
echo '[{"directory": "/ci", "file": "a.c", "command": "ccache clang -DA=\"b c\" -MF a.d -c a.c -o a.o"},
 {"directory": "/ci", "file": "a.rs", "arguments": ["rustc", "-C", "profile-generate=p", "a.rs"]}]' >commands.json
mkdir src && cp shapes.* src
clang++-22 -O1 "$REMAP" -gline-tables-only -fno-discard-value-names -S -emit-llvm -o /dev/null src/shapes.cpp \
  "-fprofile-use=$FIXTURE/../counters/profiles/ir-22.profdata" \
  -mllvm -pgo-view-raw-counts=text -mllvm -print-after=inferattrs,pgo-instr-use -fdebug-info-for-profiling 2>dump.ll
cat >frames.c <<'SOURCE'
void outside(volatile void *);
void aligned(int n) { _Alignas(64) volatile char a[64], b[n]; outside(a); outside(b); }
int twoExits(int n) { if (n) { outside(0); if (n > 9) return n; outside(0); } return 1; }
SOURCE
LIBRARY=(-O2 -shared -fPIC -nostdlib "$REMAP" frames.c)
gcc "${LIBRARY[@]}" -Wl,-z,noseparate-code,-z,norelro -o unwind-x86-64
clang-22 --target=aarch64-linux-gnu -fuse-ld=lld -mbranch-protection=standard "${LIBRARY[@]}" \
  -g -fno-asynchronous-unwind-tables -fno-unwind-tables -o unwind-aarch64
keep ./*.trace ./*.patch ./*.json dump.ll unwind-*
