#!/usr/bin/env bash
# One program for Windows, built on Linux as if in C:\ci\windows. No binary here has been run.
source "$(dirname "$0")/../common.sh"

THERE='C:\ci\windows'
CLANG=(clang-22 -ffile-compilation-dir="$THERE" -gno-codeview-command-line -fno-exceptions -Wno-nonportable-include-path)
rm -rf bin expected profiles
mkdir bin expected profiles
ln -s grid.h src/GRID.H

# build NAME ARCHITECTURE LINKER_FLAG COMPILER_FLAG...
build() {
  "${CLANG[@]}" "--target=$2-pc-windows-msvc" "${@:4}" -c src/main.cpp src/sum.c
  lld-link-22 /nologo /Brepro /entry:main /nodefaultlib /force:unresolved /safeseh:no /pdbaltpath:%_PDB% \
    "/pdbsourcepath:$THERE" "$3" ./*.o "/out:bin/$1.exe"
  rm ./*.o
}

build pdb-64 x86_64 /debug -O1 -g -gcodeview -gcolumn-info
build pdb-32 i686 /debug -O1 -g -gcodeview -gcolumn-info
build dwarf x86_64 /debug:dwarf -O1 -gdwarf
x86_64-w64-mingw32-gcc -O1 -g "$REMAP" -nostdlib -e sum src/sum.c -Wl,--no-insert-timestamp -o bin/mingw.exe

for name in pdb-64 pdb-32 dwarf mingw; do
  python3 "$TOOLS/symbolize-pe.py" stacks "bin/$name.exe" >"expected/$name.stacks.tsv"
done
llvm-readobj-22 --coff-debug-directory bin/pdb-64.exe |
  awk '/PDBGUID|PDBAge/ { gsub(/[{}-]/, ""); key = key $2 } END { print key }' >expected/pdb-64.key.tsv
# DWARF has the linkage names and declaration lines that a sample profile is made with.
python3 "$TOOLS/symbolize-pe.py" profile bin/dwarf.exe expected/samples.lines.tsv >profiles/samples.txt

# Counts come from a Linux build of the C file, whose names are the same on both systems.
echo 'int sum(int); int main(void) { return !sum(77); }' >driver.c
clang-22 -fprofile-instr-generate src/sum.c driver.c -o counted
./counted
llvm-profdata-22 merge --text default.profraw -o profiles/counts.txt
# As the profile runtime does, put one byte on each side of the names.
printf '.section .lprfn$%s,"dr"\n.byte 0\n' A Z | clang-22 --target=x86_64-pc-windows-msvc -x assembler -c - -o ends.o
build coverage x86_64 /release -fprofile-instr-generate -fcoverage-mapping
llvm-profdata-22 merge default.profraw -o counts.profdata
llvm-cov-22 export -format=lcov -instr-profile=counts.profdata bin/coverage.exe |
  awk -F '[:,]' -v OFS='\t' '$1 == "SF" { sub(/.*\//, ""); file = tolower($0) } $1 == "DA" { print "src/" file, $2, $3 }' \
    >expected/coverage.lines.tsv

keep bin expected profiles
