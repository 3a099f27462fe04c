#!/usr/bin/env bash
# Profiles of Go's runtime and of gperftools, and what pprof says of their lines.
# Needs golang-go and libgoogle-perftools-dev.
source "$(dirname "$0")/../common.sh"
rm -rf profiles expected
mkdir profiles expected

printf 'module example.org/grid\n\ngo 1.18\n' >go.mod
go build -trimpath -buildvcs=false -o grid ./src/main.go
(cd profiles && ../grid)

gcc -O2 -g "$REMAP" src/loops.c -Wl,--no-as-needed -lprofiler -o loops
CPUPROFILE=legacy.prof CPUPROFILE_FREQUENCY=250 ./loops
go tool pprof -proto -output profiles/gperftools.pb.gz loops legacy.prof

# The fuzzer gets further from a profile that is not packed.
gunzip <profiles/heap.pprof >profiles/heap.pb

# lines PROFILE SAMPLE_TYPE [FLAG]: path, line, flat and cum
lines() {
  go tool pprof -lines -top -nodefraction=0 -symbolize=none -sample_index="$2" "${@:3}" "profiles/$1" |
    sed -nE 's/^ *([0-9]+)B? +\S+ +\S+ +([0-9]+)B? .*[ /](main\.go|loops\.c):([0-9]+).*/src\/\3\t\4\t\1\t\2/p' |
    sort >"expected/${1%%.*}-$2.tsv"
}
lines cpu.pprof samples
lines heap.pprof inuse_space -unit=B
lines heap.pprof alloc_objects
lines gperftools.pb.gz samples

keep profiles expected
