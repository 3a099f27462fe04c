package dev.hotlens.heat.stacks;

import com.carrotsearch.hppc.IntObjectHashMap;
import dev.hotlens.heat.RecordedFile;
import java.util.ArrayList;
import java.util.List;

/** The lines and functions of one source file that some stack holds. */
final class CountedFile {
  final RecordedFile file;
  final IntObjectHashMap<CountedLine> lines = new IntObjectHashMap<>();

  /** By line: the sum of the functions that are declared there. */
  final IntObjectHashMap<Tally> declarations = new IntObjectHashMap<>();

  final List<CountedFunction> functions = new ArrayList<>();

  CountedFile(RecordedFile file) {
    this.file = file;
  }
}
