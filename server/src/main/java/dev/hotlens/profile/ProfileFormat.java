package dev.hotlens.profile;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import java.nio.file.Path;

/** What a file is, told from its first bytes and never from its name. */
public enum ProfileFormat {
  SAMPLE_TEXT(Family.SAMPLE, "a sample profile (text)", Consumer.SAMPLE_USE),
  SAMPLE_BINARY(Family.SAMPLE, "a sample profile (binary)", Consumer.SAMPLE_USE),
  SAMPLE_COMPACT(Family.SAMPLE, "a sample profile (compact binary)", Consumer.SAMPLE_USE),
  SAMPLE_EXTBINARY(Family.SAMPLE, "a sample profile (extbinary)", Consumer.SAMPLE_USE),
  SAMPLE_GCOV(Family.SAMPLE, "a sample profile (GCC's gcov form)", "gcc -fauto-profile"),
  INSTR_RAW(Family.INSTRUMENTATION, "a raw instrumentation profile", Consumer.MERGE),
  INSTR_INDEXED(Family.INSTRUMENTATION, "an indexed instrumentation profile", Consumer.USE),
  INSTR_TEXT(Family.INSTRUMENTATION, "an instrumentation profile (text)", Consumer.MERGE),
  PERF_DATA(Family.PERF, "a perf recording", Consumer.PERF),
  PERF_PIPE(Family.PERF, "a perf recording (pipe form)", Consumer.PERF),
  PERF_SCRIPT(Family.PERF, "the text output of perf script", "hotlens generate --perfscript"),
  PPROF(Family.PPROF, "a pprof profile", "hotlens annotate, pprof or go build -pgo"),
  GCDA(Family.GCOV, "GCC coverage counts (.gcda)", "hotlens annotate, gcov or gcc -fprofile-use"),

  GCNO("GCC coverage notes (.gcno)", "gcov", "Run the program, and name the .gcda that it writes"),
  GPERFTOOLS("a CPU profile in the old form of gperftools", "pprof", Advice.CONVERT),
  LCOV("an lcov coverage report", "genhtml", Advice.FROM_REPORT),
  LLVM_COV_JSON("an llvm-cov JSON report", "a coverage viewer", Advice.FROM_REPORT),
  MEMPROF_RAW(
      "a raw MemProf heap profile",
      "llvm-profdata merge --profiled-binary, then clang -fmemory-profile-use",
      Advice.RECORD),
  GZIP("gzip data that holds no pprof profile", "gunzip", Advice.UNPACK),
  ARCHIVE("a compressed archive", "unzip, xz or zstd", Advice.UNPACK),
  GMON("a gprof profile (gmon.out)", "gprof", Advice.RECORD),
  CALLGRIND("a callgrind profile", "callgrind_annotate or KCachegrind", Advice.RECORD),
  ELF("an ELF binary", "", Advice.AS_BINARY),
  MACH_O("a Mach-O binary", "", Advice.AS_BINARY),
  PE("a Windows PE or PDB file", "", Advice.AS_BINARY),
  LFS_POINTER("a Git LFS pointer", "", "Fetch its content with git lfs pull"),
  UTF16_TEXT("UTF-16 text", "", "Save it as UTF-8"),
  EMPTY("empty", "", "Run the program again and let it exit normally, so that it writes its data"),
  UNKNOWN("in no format that Hotlens knows", "", Advice.NAME_ONE);

  /** Which readers take the file. */
  public enum Family {
    SAMPLE,
    INSTRUMENTATION,
    PERF,
    PPROF,
    GCOV,
    FOREIGN
  }

  private static final class Consumer {
    static final String SAMPLE_USE = "clang -fprofile-sample-use";
    static final String USE = "clang -fprofile-use, rustc -Cprofile-use or llvm-cov";
    static final String MERGE = "hotlens merge, then clang -fprofile-use or llvm-cov";
    static final String PERF = "hotlens annotate or hotlens generate --perfdata";
  }

  private static final class Advice {
    static final String CONVERT = "Convert it with pprof -proto -output cpu.pb.gz PROGRAM PROFILE";
    static final String FROM_REPORT = "Name the .profdata or .profraw file that it was made from";
    static final String RECORD = "Record the program with perf record -g instead";
    static final String UNPACK = "If it holds an LLVM or perf profile, unpack that first";
    static final String AS_BINARY = "Name it as the binary, and name the profile of its run too";
    static final String NAME_ONE =
        "Name a sample or pprof profile, a .profraw, .profdata or .gcda file, or a perf.data; if it is"
            + " one of those, copy or create it again";
  }

  private static final int SEARCH_BYTES = 4 << 10;

  /** Leaves room for a long comment or a long template name before the first counts. */
  private static final int NAMED_BYTES = 64 << 10;

  private final Family family;
  private final String description;
  private final String consumer;
  private final String advice;

  ProfileFormat(Family family, String description, String consumer) {
    this(family, description, consumer, "");
  }

  ProfileFormat(String description, String consumer, String advice) {
    this(Family.FOREIGN, description, consumer, advice);
  }

  ProfileFormat(Family family, String description, String consumer, String advice) {
    this.family = family;
    this.description = description;
    this.consumer = consumer;
    this.advice = advice;
  }

  /**
   * For a file that the user named. Text that only resembles a profile passes as one, so that its
   * reader can name the faulty line. Throws only if the file cannot be read.
   */
  public static ProfileFormat of(InputFile file) {
    byte[] head = file.head(SEARCH_BYTES).array();
    ProfileFormat format = ProfileFormatMagic.of(head);
    if (format != UNKNOWN) {
      return format;
    }
    head = file.head(NAMED_BYTES).array();
    return new ProfileFormatText(head, head.length == file.size()).likely();
  }

  /**
   * For a file met in a search: one small read, and text must be well formed as far as that goes.
   * Never throws; what cannot be read is {@link #UNKNOWN}.
   */
  public static ProfileFormat discover(Path path) {
    try {
      InputFile file = InputFile.open(path);
      byte[] head = file.head(SEARCH_BYTES).array();
      return discover(head, head.length == file.size());
    } catch (BadInputException e) {
      return UNKNOWN;
    }
  }

  /** The same for a caller that has read the first 4 KiB or so, or the whole file, itself. */
  public static ProfileFormat discover(byte[] head, boolean wholeFile) {
    ProfileFormat format = ProfileFormatMagic.of(head);
    return format != UNKNOWN ? format : new ProfileFormatText(head, wholeFile).certain();
  }

  public Family family() {
    return family;
  }

  /** Completes "it is ...". */
  public String description() {
    return description;
  }

  /** The compiler flag or tool that takes such a file; empty if there is none to name. */
  public String consumer() {
    return consumer;
  }

  /**
   * The error for a file of this format where another was needed.
   *
   * @param wanted such as "a sample profile"
   */
  public BadInputException mismatch(String file, String wanted) {
    return mismatch(file, wanted, advice.isEmpty() ? "Name " + wanted + " instead" : advice);
  }

  public BadInputException mismatch(String file, String wanted, String fix) {
    String use = consumer.isEmpty() ? "" : ", which is for " + consumer;
    return new BadInputException(file, "it is " + description + use + "; expected " + wanted, fix);
  }
}
