#!/usr/bin/env bash
# The program of ../counters, profiled with clang 23, and what LLVM 23's library makes of that.
# Needs conda-forge's clang=23 and compiler-rt=23 on PATH.
source "$(dirname "$0")/../common.sh"
rm -rf src bin profiles expected
mkdir bin profiles expected
cp -R "$FIXTURE/../counters/src" .
lib=$(dirname "$(readlink -f "$(command -v clang-23)")")/../lib
clang++-22 -O1 -Wno-unused-result "$TOOLS/libllvm-merge.cpp" "$lib/libLLVM-23.so" "-Wl,-rpath,$lib" -o merge

# read_back NAME: the raw file as text and as an indexed file
read_back() {
  ./merge text "profiles/$1.profraw" "expected/$1.proftext"
  ./merge indexed "profiles/$1.profraw" "profiles/$1.profdata"
}

# profile NAME FLAG...
profile() {
  clang++-23 --no-default-config -O1 "$REMAP" -nostdlib++ -Wl,--build-id,--gc-sections "${@:2}" src/shapes.cpp -o "$1"
  LLVM_PROFILE_FILE=profiles/$1.profraw "./$1"
  read_back "$1"
}

profile ir -fprofile-generate
profile one-byte -fprofile-generate -mllvm -pgo-block-coverage
profile coverage -fprofile-instr-generate -fcoverage-mapping
profile mcdc -fprofile-instr-generate -fcoverage-mapping -fcoverage-mcdc
llvm-objcopy-22 --strip-debug coverage bin/coverage

# No GPU is needed for a GPU's file: every counter gets a uniform counter of the same value.
python3 - <<'END'
import struct
data = bytearray(open("profiles/ir.profraw", "rb").read())
header = list(struct.unpack_from("<19Q", data))
records = 152 + header[2]
start = records + 72 * header[3] + header[4]
end = start + 8 * header[5]
header[9], header[11] = header[5], header[13]
struct.pack_into("<19Q", data, 0, *header)
for at in range(records, records + 72 * header[3], 72):
    data[at + 24:at + 32] = data[at + 16:at + 24]
    struct.pack_into("<H", data, at + 66, 64)
open("profiles/gpu.profraw", "wb").write(data[:end] + data[start:end] + data[end:])
END
read_back gpu

# Bitmaps of several sizes, since version 14 packs and pads them.
for size in 1 2 8 9; do
  printf 'decide%d\n7\n1\n40\n$%d\n' $size $size
  seq 201 $((200 + size))
done >bitmaps.txt
./merge text bitmaps.txt expected/bitmaps.proftext
./merge indexed bitmaps.txt profiles/bitmaps.profdata

keep src bin profiles expected
