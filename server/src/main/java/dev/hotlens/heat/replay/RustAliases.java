package dev.hotlens.heat.replay;

import dev.hotlens.profile.instr.InstrName;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import dev.hotlens.profile.instr.InstrSum;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * rustc's symbols hold a hash of cargo's whole configuration, which a replay cannot know. This
 * gives a function that the replay missed the record of the same path and the same control flow.
 */
final class RustAliases {
  private static final Pattern MISSED =
      Pattern.compile(
          "warning: (\\S+): no profile data available for function (\\S+) Hash = (\\d{1,19}) .*");
  private static final Pattern BUILD_HASHES =
      Pattern.compile("17h\\p{XDigit}{16}E$|(?<=C)s\\p{Alnum}+_");

  private record Missed(String unit, String symbol, long hash) {}

  private RustAliases() {}

  static List<InstrRecord> of(InstrProfile profile, IrDump dump) {
    Map<String, List<Missed>> missed =
        dump.diagnostics().stream()
            .map(MISSED::matcher)
            .filter(Matcher::matches)
            .map(
                found ->
                    new Missed(
                        found.group(1), found.group(2), Long.parseUnsignedLong(found.group(3))))
            .distinct()
            .collect(Collectors.groupingBy(each -> pathOf(each.symbol)));
    Map<String, List<InstrRecord>> trained =
        profile.records().stream()
            .collect(Collectors.groupingBy(record -> pathOf(symbolOf(record))));
    boolean inlinedMore =
        dump.isOptimised()
            && missed.values().stream()
                .limit(1)
                .anyMatch(any -> hadSeveralUnits(profile, any.get(0).unit));
    List<InstrRecord> aliases = new ArrayList<>();
    missed.forEach(
        (path, functions) -> {
          Missed function = functions.get(0);
          List<InstrRecord> records = trained.getOrDefault(path, List.of());
          // The instantiations of a generic function share a path, and cannot be told apart.
          boolean certain =
              functions.size() == 1
                  && records.stream().map(RustAliases::symbolOf).distinct().count() == 1
                  && records.stream().allMatch(record -> record.hash() == function.hash);
          if (certain && !inlinedMore) {
            InstrRecord sum =
                records.stream()
                    .map(record -> record.withName(function.symbol))
                    .reduce(InstrSum::add)
                    .orElseThrow();
            Stream.of(sum, sum.withName(function.unit + ";" + function.symbol))
                .filter(alias -> profile.find(alias.guid(), alias.hash()) == null)
                .forEach(aliases::add);
          }
        });
    return aliases;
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
