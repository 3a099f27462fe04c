#!/usr/bin/env bash
# Counts and notes of several gcc releases, and what the gcov of each says of their lines.
# Needs micromamba, which installs the compilers from conda-forge.
source "$(dirname "$0")/../common.sh"
rm -rf gcc-* expected
mkdir expected

# build RELEASE NAME FLAG...
build() {
  local prefix=${GCC_PREFIXES:-/tmp/hotlens-fixtures}/gcc$1 name=$2
  [[ -d $prefix ]] || micromamba create -qy -p "$prefix" -c conda-forge "gxx_impl_linux-64=$1"
  local tool=$prefix/bin/x86_64-conda-linux-gnu
  mkdir "$name"
  for unit in main other; do
    "$tool-g++" --coverage "${@:3}" -c "src/$unit.cpp" -o "$name/$unit.o"
  done
  "$tool-g++" --coverage -static-libstdc++ -static-libgcc "$name"/*.o -o app
  ./app
  # A template's lines come once as a sum, and then for each instantiation.
  "$tool-gcov" --stdout "$name"/*.gcda | awk -F : -v OFS='\t' '
    $3 == "Source" { path = $4 }
    $1 ~ /[0-9#=]/ && $2 + 0 > 0 && !seen[path, $2]++ { printf "%s\t%d\t%d\n", path, $2, $1 }' >"expected/$name.tsv"
  rm "$name"/*.o
}
for release in 12 13 14 15 16; do
  build $release gcc-$release
done
build 16 gcc-16-optimised -O2 -fcondition-coverage -fprofile-values

keep gcc-* expected
