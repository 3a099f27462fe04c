#!/usr/bin/env bash
# perf recordings of a program that forks, execs, starts a thread and opens a library.
source "$(dirname "$0")/../common.sh"
rm -rf bin expected cases.tsv ./*.perf.data
mkdir bin expected
FLAGS=("${SAMPLE_FLAGS[@]}" -mno-omit-leaf-frame-pointer -Wl,--build-id)
clang-22 "${FLAGS[@]}" src/app.c -o bin/app
clang-22 "${FLAGS[@]}" -fuse-ld=lld -no-pie src/app.c -o bin/app-lld
clang-22 "${FLAGS[@]}" -fuse-ld=lld -shared -fPIC src/plugin.c -o bin/libplugin.so

record() {
  perf record -q -N -F 499 "$@"
}

record -e cpu-clock:u -g -o two-processes.perf.data bin/app
record -e cpu-clock:u -g -o lld.perf.data bin/app-lld
record -e cpu-clock:u -g -z -o compressed.perf.data bin/app
record -e cpu-clock:u -g -o - bin/app >pipe.perf.data
record -e cpu-clock:u,task-clock:u -g -o two-events.perf.data bin/app
record -e cpu-clock:u -o flat.perf.data bin/app
record -e cpu-clock:u --call-graph dwarf,64 -o dwarf.perf.data bin/app
for name in two-processes lld compressed pipe two-events flat dwarf; do
  "$TOOLS/expected-perf.py" $name.perf.data "$BUILD" "$RECORDED" >expected/$name.lines.tsv
  add_case $name.perf.data - $name
done

keep bin expected cases.tsv ./*.perf.data
