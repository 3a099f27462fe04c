package dev.hotlens.profile.instr;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import dev.hotlens.profile.ProfileFormat;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The short cut of a merge: most raw files are further runs of a few programs, and need not be read
 * function by function. Any file that it turns down goes the usual way.
 */
final class KnownPrograms {
  private static final int MAX_PROGRAMS = 16;

  /** Of one file of each program. Up to four times as much is held. */
  static final int MAX_BYTES = 64 << 20;

  private final Window window;
  private final RecordTable table;

  /** The oldest first. */
  private final List<ProgramRuns> programs = new ArrayList<>();

  /** How many files went the usual way, by the sizes of their sections. */
  private final LongIntHashMap slowRuns = new LongIntHashMap();

  private long[] words = {};

  /** Whether the file last offered is of a known program, even if it was turned down. */
  private boolean recognised;

  KnownPrograms(Window window, RecordTable table) {
    this.window = window;
    this.table = table;
  }

  /** Adds the whole of the window's file; or nothing, and returns null or throws. */
  @Nullable InstrFile add(long weight) {
    recognised = false;
    for (int i = programs.size() - 1; i >= 0; i--) {
      ProgramRuns program = programs.get(i);
      if (isRunOf(program)) {
        recognised = true;
        boolean light = weight > 0 && weight <= ProgramRuns.MAX_WEIGHT;
        return light ? program.add(window, words, weight) : null;
      }
    }
    return null;
  }

  /** Remembers the program of the file that was last turned down, and then added the usual way. */
  void learn(InstrFile added) {
    if (recognised || added.format() != ProfileFormat.INSTR_RAW) {
      return;
    }
    InputFile file = window.file();
    long available = Math.min(RawHeader.MAX_BYTES, file.size());
    var header = new RawHeader(window.at(0, available, "the header"), file.size());
    // Of a concatenated file, more was added than its first profile.
    if (!isPlain(header) || added.records() != header.records / header.recordBytes()) {
      return;
    }
    // Learning costs as much as reading. It starts with a second run, and is tried ever more
    // rarely.
    int runs = slowRuns.addTo(header.valuesAt() << Integer.SIZE | header.counters, 1);
    if (runs == 1 || Integer.bitCount(runs) != 1) {
      return;
    }
    words = Arrays.copyOf(words, Math.max(words.length, (int) (header.valuesAt() / Long.BYTES)));
    load(header, header.valuesAt());
    ProgramRuns program = ProgramRuns.of(added, header, words, window, table);
    if (program != null) {
      programs.add(program);
      while (programs.size() > MAX_PROGRAMS
          || programs.stream().mapToLong(known -> known.header.valuesAt()).sum() > MAX_BYTES) {
        programs.remove(0).flush();
      }
    }
  }

  /** Brings the table up to date. */
  void flush() {
    programs.forEach(ProgramRuns::flush);
  }

  /** Whether a run is nothing but counters in whole words, and values. */
  private static boolean isPlain(RawHeader header) {
    return header.records > 0
        && header.counterBytes() == Long.BYTES
        && !header.flags.contains(InstrFlag.TEMPORAL)
        && header.bitmaps + header.uniformCounters == 0
        && (header.countersAt() | header.valuesAt()) % Long.BYTES == 0
        && header.valuesAt() <= MAX_BYTES;
  }

  /**
   * If so, {@link #words} are the file's. The header goes first, as it tells most programs apart.
   */
  private boolean isRunOf(ProgramRuns program) {
    RawHeader header = program.header;
    return window.file().size() >= header.valuesAt()
        && program.image.fits(words, load(header, header.size))
        && program.image.fits(words, load(header, header.valuesAt()));
  }

  /** Puts the start of the file into {@link #words}, and returns their number. */
  private int load(RawHeader header, long bytes) {
    Cursor in = window.at(0, bytes, "the profile");
    int count = (int) (bytes / Long.BYTES);
    ByteBuffer.wrap(in.array(), in.arrayIndex(), (int) bytes)
        .order(header.order)
        .asLongBuffer()
        .get(words, 0, count);
    return count;
  }
}
