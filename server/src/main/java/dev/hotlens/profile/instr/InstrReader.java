package dev.hotlens.profile.instr;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.ProfileFormat;

/** Reads one file after another, of any format, with the same buffers. */
final class InstrReader {
  final Window window = new Window();
  private final RawReader raw;
  private final Monitor monitor;

  private final int threads;

  InstrReader(Correlator correlator, int threads, Monitor monitor) {
    this.threads = threads;
    this.raw = new RawReader(window, correlator, monitor);
    this.monitor = monitor;
  }

  /** Puts the window on the file that is to be read next. */
  void open(InputFile file) {
    monitor.checkCancelled();
    window.open(file);
  }

  ProfileFormat read(RecordSink sink) {
    InputFile file = window.file();
    ProfileFormat format = format(file);
    switch (format) {
      case INSTR_RAW -> raw.read(file, sink);
      case INSTR_INDEXED -> new IndexedReader(window, sink, threads).read(monitor);
      case INSTR_TEXT -> new TextReader(file, sink).read(monitor);
      default -> throw format.mismatch(file.name(), "an instrumentation profile");
    }
    return format;
  }

  /** Spares thousands of binary files a second read of their start. */
  private ProfileFormat format(InputFile file) {
    long magic = file.size() < Long.BYTES ? 0 : window.at(0, Long.BYTES, "the header").u64();
    if (RawHeader.isMagic(magic)) {
      return ProfileFormat.INSTR_RAW;
    }
    return magic == IndexedHeader.MAGIC ? ProfileFormat.INSTR_INDEXED : ProfileFormat.of(file);
  }

  static void checkVersion(Cursor header, String format, long version, int oldest, int newest) {
    if (version < oldest || version > newest) {
      String fix =
          version > newest
              ? "Update Hotlens, or convert the file with its own release's llvm-profdata merge --text"
              : "Convert the file with its own release's llvm-profdata merge --text";
      throw new BadInputException(
          header.file(),
          "it is %s profile version %d, %s than the versions %d to %d (LLVM 14 to 23) that Hotlens reads"
              .formatted(format, version, version > newest ? "newer" : "older", oldest, newest),
          fix);
    }
  }
}
