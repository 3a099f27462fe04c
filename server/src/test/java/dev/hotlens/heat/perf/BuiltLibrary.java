package dev.hotlens.heat.perf;

import static java.util.Objects.requireNonNull;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.profile.perf.RecordingBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A shared library that a test builds, as LLVM's tools describe it, loaded at {@link #BASE}. */
final class BuiltLibrary {
  static final long BASE = 0x7f12_3400_0000L;

  /**
   * One row of a function's call frame table, at its loaded addresses.
   *
   * @param slots by the name of each saved register, its offset from the CFA
   */
  record Row(
      String function,
      long start,
      long end,
      String cfaRegister,
      int cfaOffset,
      Map<String, Integer> slots,
      boolean signed) {}

  private final Sandbox box;
  private final String name;
  private final Map<String, Long> addresses = new HashMap<>();

  /** {@code compile} is the command without its output and its flags for linking. */
  BuiltLibrary(Sandbox box, String name, String compile) {
    this.box = box;
    this.name = name;
    box.sh(compile + " -shared -fPIC -nostdlib -Wl,--build-id -o " + name);
    matches("(?m)^(\\w+) [tT] (\\S+)", box.sh("llvm-nm-22 " + name))
        .forEach(
            symbol -> addresses.put(symbol.group(2), BASE + Long.parseLong(symbol.group(1), 16)));
  }

  long address(String symbol) {
    return requireNonNull(addresses.get(symbol), symbol);
  }

  /** Where the stub that calls a function of another library starts. */
  long stub(String function) {
    String code = box.sh("llvm-objdump-22 -d " + name);
    return BASE
        + Long.parseLong(matches("(\\w+) <" + function + "@plt>:", code).get(0).group(1), 16);
  }

  String buildId() {
    return matches("Build ID: (\\w+)", box.sh("llvm-readelf-22 -n " + name)).get(0).group(1);
  }

  RecordingBuilder mapInto(RecordingBuilder recording) {
    MatchResult code =
        matches(
                "LOAD +0x(\\w+) 0x(\\w+) \\w+ 0x(\\w+) \\w+ R E",
                box.sh("llvm-readelf-22 -lW " + name))
            .get(0);
    long[] numbers =
        IntStream.of(1, 2, 3).mapToLong(group -> Long.parseLong(code.group(group), 16)).toArray();
    return recording.map(
        box.path(name).toString(), buildId(), BASE + numbers[1], numbers[2], numbers[0]);
  }

  /** The rows of the named functions, as llvm-dwarfdump works them out. */
  List<Row> rows() {
    Map<Long, String> names = new HashMap<>();
    addresses.forEach((symbol, address) -> names.put(address, symbol));
    List<Row> rows = new ArrayList<>();
    for (String entry : box.sh("llvm-dwarfdump-22 --eh-frame " + name).split("(?= FDE )", -1)) {
      for (MatchResult range : matches(" FDE .*pc=(\\w+)\\.\\.\\.(\\w+)", entry)) {
        String function = names.get(BASE + Long.parseLong(range.group(1), 16));
        List<MatchResult> lines = matches("0x(\\w+): CFA=(\\w+)\\+?(\\d*)(.*)", entry);
        for (int i = 0; function != null && i < lines.size(); i++) {
          String end = i + 1 < lines.size() ? lines.get(i + 1).group(1) : range.group(2);
          rows.add(row(function, lines.get(i), BASE + Long.parseLong(end, 16)));
        }
      }
    }
    rows.removeIf(row -> row.start == row.end);
    return rows;
  }

  private static Row row(String function, MatchResult line, long end) {
    Map<String, Integer> slots = new HashMap<>();
    matches("(\\w+)=\\[CFA(-\\d+)]", line.group(4))
        .forEach(slot -> slots.put(slot.group(1), Integer.parseInt(slot.group(2))));
    return new Row(
        function,
        BASE + Long.parseLong(line.group(1), 16),
        end,
        line.group(2),
        Integer.parseInt("0" + line.group(3)),
        slots,
        line.group(4).contains("reg34=1"));
  }

  private static List<MatchResult> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }
}
