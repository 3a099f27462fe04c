#!/usr/bin/env bash
# One program's exact counts, and its remarks as each compiler writes them. Needs CLANG_23 too.
source "$(dirname "$0")/../common.sh"
rm -rf build expected
mkdir -p build/{clang-14,clang-22,clang-23,bitstream-23,macos-14,thin-lto,gcc-12} expected

clang++-22 -fprofile-instr-generate -fcoverage-mapping "$REMAP" -Iinclude -Wl,--gc-sections src/*.cpp -o app
LLVM_PROFILE_FILE=app.profraw ./app
llvm-profdata-22 merge app.profraw -o app.profdata

# compile FOLDER COMPILER FLAG...
compile() (
  cd "build/$1"
  "${@:2}" -gline-tables-only -O2 -I../../include -c ../../src/*.cpp
)
compile clang-14 clang-14 -fsave-optimization-record
compile clang-22 clang-22 -fsave-optimization-record
compile clang-23 "${CLANG_23:-clang-23}" -fsave-optimization-record
compile bitstream-23 "${CLANG_23:-clang-23}" -fsave-optimization-record=bitstream
compile macos-14 clang-14 --target=x86_64-apple-macos11 "$REMAP" -fsave-optimization-record=bitstream
compile thin-lto clang-22 -flto=thin -fsave-optimization-record
(cd build/thin-lto && clang-22 -O2 -flto=thin -fuse-ld=lld -fsave-optimization-record ./*.o -o app && rm app)
(cd build/gcc-12 && g++ -O3 -fsave-optimization-record -I../../include -c ../../src/*.cpp)

find build -name '*.o' -not -path '*/macos-14/*' -delete

# An independent parser's reading of the YAML: kind, pass, name, place, function and message.
for version in 14 22 23; do
  python3 - "build/clang-$version/main.opt.yaml" >"expected/clang-$version.json" <<'PYTHON'
import json, re, sys, yaml
text = open(sys.argv[1]).read()
rows = []
for tag, each in zip(re.findall(r"^--- !(\w+)", text, re.M), yaml.load_all(text, yaml.BaseLoader)):
    place = each.get("DebugLoc", {"File": "", "Line": "0", "Column": "0"})
    message = "".join(next(iter(argument.values())) for argument in each.get("Args", []))
    kind = "analysis" if tag.startswith("Analysis") else tag.lower()
    rows.append("|".join([kind, each["Pass"], each["Name"], *place.values(), each["Function"], message]))
json.dump(rows, sys.stdout, indent=0)
PYTHON
done

# A seed for the fuzzer: gcc's records of one loop and its calls, not compressed.
python3 - >expected/gcc-12-excerpt.json <<'PYTHON'
import gzip, json, sys
generator, passes, records = json.load(gzip.open("build/gcc-12/main.cpp.opt-record.json.gz"))
def flat(each): return [{"id": each["id"], "name": each["name"]}] + [x for child in each.get("children", []) for x in flat(child)]
passes = [x for each in passes for x in flat(each) if x["name"] in ("vect", "inline")]
records = [each for each in records if each.get("pass") in [x["id"] for x in passes] and each.get("location", {}).get("line") in (10, 12)]
json.dump([generator, passes, records[:8]], sys.stdout)
PYTHON

keep app app.profdata build expected
