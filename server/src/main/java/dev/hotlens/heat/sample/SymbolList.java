package dev.hotlens.heat.sample;

import com.carrotsearch.hppc.ObjectIntHashMap;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.io.Lazy;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.Suffixes;
import dev.hotlens.profile.sample.FunctionName;
import java.util.ArrayList;
import java.util.List;

/** Decides, as the compiler does, whether a function without samples is cold or unknown. */
final class SymbolList {
  /** A verdict, with the notes that explain it. */
  record Verdict(Evidence evidence, List<Notice> notes) {}

  private final List<FunctionName> symbols;
  private final HeatOptions options;
  private final Lazy<ObjectIntHashMap<FunctionName>> places = new Lazy<>(this::number);

  SymbolList(List<FunctionName> symbols, HeatOptions options) {
    this.symbols = symbols;
    this.options = options;
  }

  /**
   * @param mentioned the profile has its name, if only as a call target or in an empty record
   */
  Verdict judge(String linkageName, boolean mentioned) {
    int place = placeOf(linkageName);
    List<Notice> notes = new ArrayList<>(notesOn(linkageName));
    boolean cold =
        options.sampleAccurate()
            || (place > 0 && place <= options.symbolListCutoff() && !mentioned);
    if (options.sampleAccurate()) {
      notes.add(Notice.info("function.sampleAccurate"));
    } else if (symbols.isEmpty()) {
      notes.add(Notice.info("function.noSymbolList"));
    } else if (place == 0) {
      notes.add(Notice.info("function.notListed"));
    } else if (mentioned) {
      notes.add(Notice.info("function.namedWithoutCounts"));
    }
    return new Verdict(cold ? Evidence.PRESUMED_COLD : Evidence.NONE, notes);
  }

  List<Notice> notesOn(String linkageName) {
    int place = placeOf(linkageName);
    if (place == 0) {
      return List.of();
    }
    Notice note =
        place > options.symbolListCutoff()
            ? Notice.info("function.listedPastCutoff").with("cutoff", options.symbolListCutoff())
            : Notice.info("function.listed");
    return List.of(note.with("place", place).with("all", symbols.size()));
  }

  /** From 1; 0 if it is not listed. */
  private int placeOf(String linkageName) {
    if (symbols.isEmpty()) {
      return 0;
    }
    for (String name :
        List.of(linkageName, Suffixes.canonical(linkageName), Suffixes.stem(linkageName))) {
      int place = places.get().get(FunctionName.of(name));
      if (place != 0) {
        return place;
      }
    }
    return 0;
  }

  private ObjectIntHashMap<FunctionName> number() {
    var numbered = new ObjectIntHashMap<FunctionName>(symbols.size());
    for (int i = 0; i < symbols.size(); i++) {
      numbered.putIfAbsent(symbols.get(i), i + 1);
    }
    return numbered;
  }
}
