package dev.hotlens.heat.replay;

import dev.hotlens.profile.instr.InstrName;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import dev.hotlens.profile.instr.InstrSum;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * rustc's symbols hold a hash of cargo's whole configuration, which a replay cannot know. This
 * gives a function that the replay missed the record of the same path. The compiler takes it only
 * if the control flow is the same too.
 */
final class RustAliases {
  private static final Pattern BUILD_HASHES =
      Pattern.compile("17h\\p{XDigit}{16}E$|(?<=C)s\\p{Alnum}+_");

  private RustAliases() {}

  static List<InstrRecord> of(InstrProfile profile, IrDump dump) {
    if (dump.isOptimised() && hadSeveralUnits(profile, dump.unit())) {
      return List.of();
    }
    Map<String, List<InstrRecord>> trained =
        profile.records().stream()
            .collect(Collectors.groupingBy(record -> pathOf(symbolOf(record))));
    List<InstrRecord> aliases = new ArrayList<>();
    dump.uncounted().stream()
        .collect(Collectors.groupingBy(RustAliases::pathOf))
        .forEach(
            (path, symbols) -> {
              List<InstrRecord> records = trained.getOrDefault(path, List.of());
              // The instantiations of a generic function share a path, and cannot be told apart.
              if (symbols.size() == 1
                  && records.stream()
                          .map(record -> symbolOf(record) + record.hash())
                          .distinct()
                          .count()
                      == 1) {
                InstrRecord sum =
                    records.stream()
                        .map(record -> record.withName(symbols.get(0)))
                        .reduce(InstrSum::add)
                        .orElseThrow();
                Stream.of(sum, sum.withName(dump.unit() + ";" + symbols.get(0)))
                    .filter(alias -> profile.find(alias.guid(), alias.hash()) == null)
                    .forEach(aliases::add);
              }
            });
    return aliases;
  }

  /** Tells whether a symbol, or one that differs only in rustc's hashes, has counts. */
  static Predicate<String> ranIn(InstrProfile profile) {
    Set<String> paths =
        profile.records().stream()
            .filter(record -> record.maxCount() != 0)
            .map(record -> pathOf(symbolOf(record)))
            .collect(Collectors.toSet());
    return symbol -> paths.contains(pathOf(symbol));
  }

  /** Then training inlined less than the replay does, and a line could count twice. */
  private static boolean hadSeveralUnits(InstrProfile profile, String unit) {
    String crate = unit.substring(0, unit.indexOf('.') + 1);
    return profile.records().stream()
        .map(record -> InstrName.of(record.name()).prefix())
        .anyMatch(prefix -> prefix.startsWith(crate) && !prefix.endsWith("-cgu.0"));
  }

  private static String symbolOf(InstrRecord record) {
    return InstrName.of(record.name()).linkageName();
  }

  private static String pathOf(String symbol) {
    return BUILD_HASHES.matcher(symbol).replaceAll("");
  }
}
