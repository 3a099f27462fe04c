// Stands in for `llvm-profdata merge` of LLVM 23, whose library conda-forge has but not its tools
// or headers:  libllvm-merge text|indexed INPUT OUTPUT
// The library reads and writes all records. Its objects are opaque here, hence the mangled names.
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <functional>
#include <system_error>

// The destructor makes it come back through a hidden pointer, as Error and Expected do.
struct Result { uintptr_t word[2] = {}; ~Result() {} };
struct StringRef { const char *data; size_t size; };
struct Twine { const char *text; uintptr_t unused[3] = {}; char kinds[2] = {3, 1}; };
struct Callback { void (*call)(intptr_t, void *); intptr_t state; };
struct alignas(16) Opaque { char bytes[4096] = {}; };

Result realFiles() asm("_ZN4llvm3vfs17getRealFileSystemEv");
Result openReader(const Twine &, uintptr_t files, void *, void *, int, std::function<void()>) asm(
    "_ZN4llvm15InstrProfReader6createERKNS_5TwineERNS_3vfs10FileSystemEPKNS_19InstrProfCorrelatorE"
    "PKNS_6object14BuildIDFetcherENS7_18ProfCorrelatorKindESt8functionIFvNS_5ErrorEEE");
void newWriter(Opaque &, bool, uint64_t, uint64_t, bool, uint64_t, bool, bool, unsigned) asm(
    "_ZN4llvm15InstrProfWriterC1EbmmbNS_7memprof14IndexedVersionEbbj");
void addRecord(Opaque &, Opaque &record, uint64_t weight, Callback) asm(
    "_ZN4llvm15InstrProfWriter9addRecordEONS_20NamedInstrProfRecordEmNS_12function_refIFvNS_5ErrorEEEE");
Result writeIndexed(Opaque &, Opaque &) asm("_ZN4llvm15InstrProfWriter5writeERNS_14raw_fd_ostreamE");
Result writeText(Opaque &, Opaque &) asm("_ZN4llvm15InstrProfWriter9writeTextERNS_14raw_fd_ostreamE");
void openStream(Opaque &, StringRef, std::error_code &) asm(
    "_ZN4llvm14raw_fd_ostreamC1ENS_9StringRefERSt10error_code");
void closeStream(Opaque &) asm("_ZN4llvm14raw_fd_ostreamD1Ev");

// The writer is told the kind of profile by an inline function, so the flags are copied afterwards.
static void copyFlags(const char *input, const char *output) {
  char header[16];
  FILE *from = fopen(input, "rb"), *to = fopen(output, "r+b");
  fread(header, 1, sizeof header, from);
  if (header[0] != '\x81') // Only a raw input has flags.
    memset(header, 0, sizeof header);
  fseek(to, 12, SEEK_SET);
  fwrite(header + 12, 1, 4, to);
  fclose(to);
}

int main(int, char **argv) {
  Result reader = openReader({argv[2]}, realFiles().word[0], nullptr, nullptr, 0, {});
  if (reader.word[1] & 1)
    return fputs("LLVM cannot read the input\n", stderr), 1;
  using ReadNext = Result (*)(uintptr_t, Opaque &);
  ReadNext readNext = (*reinterpret_cast<ReadNext **>(reader.word[0]))[3];

  Opaque writer, stream;
  newWriter(writer, false, 0, 0, false, 3, false, false, 0);
  for (Opaque record; readNext(reader.word[0], record).word[0] == 0; record = {})
    addRecord(writer, record, 1, {[](intptr_t, void *) {}, 0});

  std::error_code error;
  openStream(stream, {argv[3], strlen(argv[3])}, error);
  bool text = !strcmp(argv[1], "text");
  Result failure = text ? writeText(writer, stream) : writeIndexed(writer, stream);
  closeStream(stream);
  if (!text)
    copyFlags(argv[2], argv[3]);
  return error || failure.word[0];
}
