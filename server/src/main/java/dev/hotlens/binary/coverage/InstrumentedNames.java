package dev.hotlens.binary.coverage;

import com.carrotsearch.hppc.procedures.LongLongProcedure;
import dev.hotlens.binary.Binary;
import dev.hotlens.binary.object.Symbol;
import dev.hotlens.io.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;

/** Which functions of a binary count their executions. */
public final class InstrumentedNames {
  private static final List<String> RECORDS = List.of("__llvm_prf_data", "__llvm_covdata");
  private static final List<String> NAMES = List.of("__llvm_prf_names", "__llvm_covnames");

  public static final String COUNTERS = "__llvm_prf_cnts";

  private InstrumentedNames() {}

  public static boolean isInstrumented(Binary binary) {
    return binary.object().section(COUNTERS) != null;
  }

  /** Whether it was built with -fprofile-generate, going by the version word that it will write. */
  public static boolean countsIr(Binary binary) {
    Symbol version =
        isInstrumented(binary) ? binary.symbols().find("__llvm_profile_raw_version") : null;
    Cursor word = version == null ? null : binary.object().bytesAt(version.address(), Long.BYTES);
    return (word != null && word.size() == Long.BYTES)
        ? (word.u64() >>> 56 & 1) != 0
        : isInstrumented(binary) && !CoverageMapping.isIn(binary);
  }

  /** Encoded as a raw profile encodes its names. */
  public static List<Cursor> nameSections(Binary binary) {
    return sections(binary, NAMES);
  }

  /**
   * Reports the name hash and function hash of each instrumented function whose name is wanted.
   *
   * <p>The size of a record depends on a version that the section does not state, but every record
   * is 8-aligned and starts with these two words, and no other word looks like a wanted MD5.
   */
  public static void forEachHash(Binary binary, LongPredicate wanted, LongLongProcedure action) {
    for (Cursor records : sections(binary, RECORDS)) {
      while (records.remaining() >= 2 * Long.BYTES) {
        long word = records.u64();
        if (wanted.test(word)) {
          action.apply(word, records.u64());
        }
      }
    }
  }

  private static List<Cursor> sections(Binary binary, List<String> names) {
    List<Cursor> contents = new ArrayList<>();
    for (String name : names) {
      Cursor content = binary.readSection(name);
      if (content != null) {
        contents.add(content);
      }
    }
    return contents;
  }
}
