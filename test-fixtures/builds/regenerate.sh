#!/usr/bin/env bash
# One program built every way, and sampled into every format. All builds must show the same lines.
source "$(dirname "$0")/../common.sh"
rm -rf bin refused profiles traces expected cases.tsv
mkdir bin refused profiles traces expected
SOURCES=(src/main.c src/digest.c)

# expect PROFILE BINARY NAME
expect() {
  "$TOOLS/expected-samples.py" "$1" "$2" "$RECORDED" "expected/$3"
  add_case "$1" "$2" "$3"
}

# sample NAME: traces bin/NAME, and keeps llvm-profgen's text
sample() {
  branchtrace -i 2000 -o "traces/$1.trace" "bin/$1"
  llvm-profgen-22 --binary "bin/$1" --perfscript "traces/$1.trace" --format=text --output "profiles/$1.txt"
}

# build NAME COMPILER FLAG...: without the C library, so that any target links
build() {
  "${@:2}" -O2 "$REMAP" -nostdlib -Wl,-e,main "${SOURCES[@]}" -o "bin/$1"
  add_case profiles/plain.txt "bin/$1" plain
}

clang-22 "${SAMPLE_FLAGS[@]}" "${SOURCES[@]}" -o bin/plain
sample plain
expect profiles/plain.txt bin/plain plain
llvm-profgen-22 --binary bin/plain --perfscript traces/plain.trace --format=text --update-total-samples \
  --output profiles/updated-totals.txt

for format in binary extbinary compress-all-sections use-md5 split-layout gen-partial-profile; do
  llvm-profdata-22 merge --sample "--$format" profiles/plain.txt -o "profiles/$format"
  add_case "profiles/$format" bin/plain plain
done
"$TOOLS/write-gcov.py" profiles/gcov
expect profiles/gcov bin/plain gcov

branchtrace -g -i 2000 -o traces/stacks.trace bin/plain
for nested in 0 1; do
  llvm-profgen-22 --binary bin/plain --perfscript traces/stacks.trace --gen-cs-nested-profile=$nested \
    --csspgo-preinliner=0 --csprof-merge-cold-context=0 --output profiles/contexts-$nested
  expect profiles/contexts-$nested bin/plain contexts-$nested
done

clang-22 "${SAMPLE_FLAGS[@]}" -mllvm -enable-fs-discriminator "${SOURCES[@]}" -o bin/flow-sensitive
clang-22 "${SAMPLE_FLAGS[@]}" -funique-internal-linkage-names -flto=thin -fuse-ld=lld "${SOURCES[@]}" -o bin/thin-lto
gcc -O2 -g "$REMAP" "${SOURCES[@]}" -o bin/gcc-cold-parts
rustc -O -g -C panic=abort --edition 2021 "$RUST_REMAP" -C link-arg=-Wl,--gc-sections src/sieve.rs -o bin/rust
for name in flow-sensitive thin-lto gcc-cold-parts rust; do
  sample $name
  expect profiles/$name.txt bin/$name $name
done

clang-22 "${SAMPLE_FLAGS[@]}" -fpseudo-probe-for-profiling "${SOURCES[@]}" -o bin/probes
sample probes

LLD=(clang-22 -fuse-ld=lld)
for version in 2 3 4 5; do
  build clang-dwarf-$version "${LLD[@]}" -gdwarf-$version
  build gcc-dwarf-$version gcc -gdwarf-$version
done
build dwarf-64 "${LLD[@]}" -gdwarf-5 -gdwarf64
build clang-lto "${LLD[@]}" -g -flto
build gcc-lto gcc -g -flto
build zlib "${LLD[@]}" -g -gz=zlib
build zstd "${LLD[@]}" -g -Wl,--compress-debug-sections=zstd
build discarded-by-lld "${LLD[@]}" -g -ffunction-sections -Wl,--gc-sections
build discarded-by-bfd clang-22 -gdwarf-4 -ffunction-sections -Wl,--gc-sections
build library.so "${LLD[@]}" -g -shared -fPIC
for target in i386 aarch64 thumbv7 powerpc powerpc64 riscv64; do
  build $target "${LLD[@]}" -g --target=$target-linux-gnu -static -w
done

gcc -O2 -gdwarf-3 "$REMAP" -c src/main.c
clang-22 -O2 -gdwarf-5 "$REMAP" -c src/digest.c
"${LLD[@]}" -nostdlib -Wl,-e,main main.o digest.o -o bin/mixed
add_case profiles/plain.txt bin/mixed plain

build dwo-4 "${LLD[@]}" -gdwarf-4 -gsplit-dwarf
build dwo-5 "${LLD[@]}" -g -gsplit-dwarf
build gcc-dwo gcc -g -gsplit-dwarf
for version in 4 5; do
  build dwp-$version "${LLD[@]}" -gdwarf-$version -gsplit-dwarf
  llvm-dwp-22 bin/dwp-$version-*.dwo -o bin/dwp-$version.dwp
  rm bin/dwp-$version-*.dwo
done

build debuglink "${LLD[@]}" -g
objcopy --only-keep-debug bin/debuglink bin/debuglink.debug
objcopy --strip-all --add-gnu-debuglink=bin/debuglink.debug bin/debuglink
"${LLD[@]}" -O2 -g "$REMAP" -nostdlib -Wl,-e,main,--build-id=0xabcdef01 "${SOURCES[@]}" -o bin/build-id
mkdir -p bin/debug/.build-id/ab
objcopy --only-keep-debug bin/build-id bin/debug/.build-id/ab/cdef01.debug
objcopy --strip-all bin/build-id

for arch in arm64 x86_64; do
  mkdir bin/$arch.objects
  for name in main digest; do
    clang-22 --target=$arch-apple-macos12 -O2 -g "$REMAP" -c src/$name.c -o bin/$arch.objects/$name.o
  done
  ZERO_AR_DATE=1 ld64.lld-22 -arch $arch -platform_version macos 12 12 -oso_prefix . bin/$arch.objects/*.o -o macho-$arch
done
llvm-lipo-22 -create macho-arm64 macho-x86_64 -output bin/macho-universal
ln -s "$(command -v llvm-lipo-22)" lipo
PATH=$BUILD:$PATH dsymutil-22 bin/macho-universal
cp macho-arm64 bin/macho-thin
llvm-strip-22 -S bin/macho-universal bin/macho-thin
rm -r bin/x86_64.objects bin/macho-universal.dSYM/Contents/Resources/Relocations
ZERO_AR_DATE=1 ld64.lld-22 -arch arm64 -platform_version macos 13 13 -oso_prefix . bin/arm64.objects/*.o -o bin/macho-debug-map
for name in universal thin debug-map; do
  add_case profiles/plain.txt bin/macho-$name plain
done

"${LLD[@]}" -O2 -nostdlib -Wl,-e,main "${SOURCES[@]}" -o refused/no-debug-info
"${LLD[@]}" -O2 -gline-tables-only "$REMAP" -nostdlib -Wl,-e,main "${SOURCES[@]}" -o refused/line-tables-only
"${LLD[@]}" -O2 --target=x86_64-windows-msvc -nostdlib -Wl,-entry:main "${SOURCES[@]}" -o refused/windows.exe

keep bin refused profiles traces expected cases.tsv
