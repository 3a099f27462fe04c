package dev.hotlens.heat.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.io.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Joins the block counts that LLVM prints to the lines of the IR that it prints after them. */
final class IrDump {
  /**
   * What one compiled function, with all that was inlined into it, gives to lines.
   *
   * @param local each unit has a copy of its own, with counters of its own
   */
  record Counted(String symbol, boolean local, boolean optimised, long calls, List<Line> lines) {}

  record Line(String file, int line, long count) {}

  private record Body(
      String symbol,
      boolean local,
      String entryCount,
      String description,
      List<String> labels,
      Map<String, Set<String>> blocksByLocation) {}

  private static final String LISTING = "pgo-view-raw-counts: ";
  private static final Pattern BLOCK_COUNT =
      Pattern.compile("  BB: (.*)  Index=\\d+  Count=(\\d{1,18})");
  private static final Pattern DEFINE = Pattern.compile("define (.*?)@(\"[^\"]*\"|[^(]+)\\(");
  private static final Pattern LABEL = Pattern.compile("(\"[^\"]*\"|[^ :]+):");
  private static final Pattern NODE =
      Pattern.compile(
          "(!\\d+) = (?:distinct )?(!DI(?:Location|Subprogram|LexicalBlock|File)|!\\{!\"function_entry_count)");

  /** Instructions whose line says nothing of what ran. */
  private static final Pattern SILENT =
      Pattern.compile(
          "\\s*(?:\\S+ = (?:phi|alloca) |br label |unreachable|.*@llvm\\.(?:dbg|lifetime)\\.)");

  private final Map<String, Map<String, Long>> listings = new HashMap<>();
  private final List<Body> bodies = new ArrayList<>();
  private final Map<String, String> nodes = new HashMap<>();
  private final List<String> diagnostics = new ArrayList<>();
  private Map<String, Long> listing = new HashMap<>();
  private @Nullable Body open;
  private boolean sawModule;
  private String unit = "";

  void accept(String line) {
    Body body = open;
    if (body != null) {
      readInstruction(body, line);
    } else if (line.startsWith(LISTING)) {
      listing = new HashMap<>();
      listings.put(line.substring(LISTING.length()), listing);
    } else if (line.startsWith("source_filename = ")) {
      unit = quoted(line, "source_filename = ");
    } else if (line.startsWith("!")) {
      Matcher node = NODE.matcher(line);
      if (node.lookingAt()) {
        nodes.put(node.group(1), line);
      }
    } else {
      Matcher count = BLOCK_COUNT.matcher(line);
      Matcher define = DEFINE.matcher(line);
      if (count.matches()) {
        listing.put(count.group(1), Long.parseLong(count.group(2)));
      } else if (define.lookingAt()) {
        open =
            new Body(
                unquote(define.group(2)),
                define.group(1).startsWith("internal"),
                attachment(line, "!prof "),
                attachment(line, "!dbg "),
                new ArrayList<>(),
                new HashMap<>());
        bodies.add(open);
      } else if (line.contains("error") || line.contains("warning")) {
        diagnostics.add(line);
      }
      sawModule |= line.startsWith("; ModuleID");
    }
  }

  private void readInstruction(Body body, String line) {
    Matcher label = LABEL.matcher(line);
    String location = attachment(line, "!dbg ");
    if (line.equals("}")) {
      open = null;
    } else if (label.lookingAt()) {
      body.labels.add(unquote(label.group(1)));
    } else if (!location.isEmpty() && !body.labels.isEmpty() && !SILENT.matcher(line).lookingAt()) {
      body.blocksByLocation
          .computeIfAbsent(location, key -> new HashSet<>())
          .add(body.labels.get(body.labels.size() - 1));
    }
  }

  /** What the names of local functions start with in a profile. */
  String unit() {
    return unit;
  }

  /** The symbols for which the compiler found no record. */
  List<String> uncounted() {
    return bodies.stream().filter(body -> body.entryCount.isEmpty()).map(Body::symbol).toList();
  }

  boolean isOptimised() {
    return bodies.stream().anyMatch(this::isOptimised);
  }

  private boolean isOptimised(Body body) {
    return nodes.getOrDefault(body.description, "").contains("DISPFlagOptimized");
  }

  boolean sawModule() {
    return sawModule;
  }

  List<String> diagnostics() {
    return diagnostics;
  }

  /** Leaves out the functions that the profile does not count. */
  List<Counted> functions() {
    List<Counted> functions = new ArrayList<>();
    for (Body body : bodies) {
      Map<String, Long> blocks = listings.get(body.symbol);
      boolean neverRan = nodes.getOrDefault(body.entryCount, "").matches(".*, i64 0[,}].*");
      if (blocks != null
          ? !body.labels.isEmpty() && blocks.containsKey(body.labels.get(0))
          : neverRan) {
        boolean optimised = isOptimised(body);
        long calls = blocks == null ? 0 : blocks.getOrDefault(body.labels.get(0), 0L);
        functions.add(
            new Counted(body.symbol, body.local, optimised, calls, linesOf(body, blocks)));
      }
    }
    return functions;
  }

  /** The greatest count for each line of each inlined copy; then the sum over the copies. */
  private List<Line> linesOf(Body body, @Nullable Map<String, Long> blocks) {
    record Copy(String file, int line, String inlinedAt) {}
    Map<Copy, Long> greatest = new HashMap<>();
    body.blocksByLocation.forEach(
        (location, labels) -> {
          long count =
              blocks == null
                  ? 0
                  : labels.stream()
                      .mapToLong(label -> blocks.getOrDefault(label, -1L))
                      .max()
                      .orElse(-1);
          String node = nodes.get(location);
          for (int depth = 0; node != null && count >= 0 && depth < Limits.MAX_NESTING; depth++) {
            String line = field(node, "line: ");
            String inlinedAt = field(node, "inlinedAt: ");
            if (line.matches("[1-9]\\d{0,8}")) {
              greatest.merge(
                  new Copy(fileOf(field(node, "scope: ")), Integer.parseInt(line), inlinedAt),
                  count,
                  Math::max);
            }
            node = nodes.get(inlinedAt);
          }
        });
    return greatest.entrySet().stream()
        .map(each -> new Line(each.getKey().file(), each.getKey().line(), each.getValue()))
        .toList();
  }

  private String fileOf(String scope) {
    String file = nodes.getOrDefault(field(nodes.getOrDefault(scope, ""), "file: "), "");
    return SourceFile.join(quoted(file, "directory: "), quoted(file, "filename: "));
  }

  private static String attachment(String line, String key) {
    int at = line.lastIndexOf(key);
    return at < 0 ? "" : wordAt(line, at + key.length());
  }

  private static String field(String node, String key) {
    int at = node.indexOf(key);
    return at < 0 ? "" : wordAt(node, at + key.length());
  }

  private static String wordAt(String line, int start) {
    int end = start;
    while (end < line.length() && ", )".indexOf(line.charAt(end)) < 0) {
      end++;
    }
    return line.substring(start, end);
  }

  private static String quoted(String node, String key) {
    int start = node.indexOf(key + '"');
    int end = start < 0 ? -1 : node.indexOf('"', start + key.length() + 1);
    return end < 0 ? "" : unquote(node.substring(start + key.length(), end + 1));
  }

  /** LLVM writes each unusual byte as a backslash and two hex digits. */
  private static String unquote(String text) {
    if (text.length() < 2 || !text.startsWith("\"")) {
      return text;
    }
    String bytes =
        Pattern.compile("\\\\(\\\\|\\p{XDigit}{2})")
            .matcher(text.substring(1, text.length() - 1))
            .replaceAll(
                escape ->
                    Matcher.quoteReplacement(
                        escape.group(1).length() == 1
                            ? "\\"
                            : Character.toString(Integer.parseInt(escape.group(1), 16))));
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }
}
