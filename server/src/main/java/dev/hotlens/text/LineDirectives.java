package dev.hotlens.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * How a C or C++ text numbers its own lines, by {@code #line} and by the preprocessor's line
 * markers.
 *
 * @param runs in the order of the text; empty if it has no directive
 * @param hasCode by 1-based line of the text; read only
 */
public record LineDirectives(List<Run> runs, BitSet hasCode) {
  public static final LineDirectives NONE = new LineDirectives(List.of(), new BitSet());

  private static final Pattern MAY_BE_DIRECTIVE = Pattern.compile("\\s*#\\s*(line\\b|\\d)");

  /**
   * As {@link CodeScanner} leaves it. A marker needs its name, which tells it from a comment in
   * assembly.
   */
  private static final Pattern DIRECTIVE =
      Pattern.compile("#(?:line |(?=\\d+\"))(\\d{1,9})(?:\"([^\"]*)\"[\\d ]*)?");

  /**
   * The lines from one directive to the next.
   *
   * @param name the file that they claim to be in; empty for the text's own name
   * @param firstNumber the number that the compiler gives the first of them
   * @param firstLine where that line is in the text
   */
  public record Run(String name, int firstNumber, int firstLine, int length) {
    /** Where the number is in the text, if the run goes on that far. */
    public int lineOf(int number) {
      return firstLine + (number - firstNumber);
    }

    public int numberOf(int line) {
      return firstNumber + (line - firstLine);
    }
  }

  /** Nearly every file has none, which its bytes tell without being decoded. */
  public static LineDirectives of(Path file, byte[] bytes) {
    String raw = new String(bytes, ISO_8859_1);

    for (int at = raw.indexOf('#'); at >= 0; at = raw.indexOf('#', at + 1)) {
      if (opensDirective(raw, at)) {
        return of(file, Document.of(bytes));
      }
    }
    return NONE;
  }

  private static boolean opensDirective(String text, int hash) {
    int word = hash + 1;
    while (word < text.length() && text.charAt(word) <= ' ') {
      word++;
    }
    boolean isMarker = word < text.length() && Character.isDigit(text.charAt(word));
    int start = hash;
    while (start > 0 && isSpaceOrByteOrderMark(text.charAt(start - 1))) {
      start--;
    }
    return (isMarker || text.startsWith("line", word))
        && (start == 0 || text.charAt(start - 1) < ' ');
  }

  private static boolean isSpaceOrByteOrderMark(char c) {
    return c == ' ' || c == '\t' || c > '~';
  }

  public static LineDirectives of(Path file, Document text) {
    if (IntStream.rangeClosed(1, text.lineCount())
        .mapToObj(text::line)
        .noneMatch(line -> line.indexOf('#') >= 0 && MAY_BE_DIRECTIVE.matcher(line).lookingAt())) {
      return NONE;
    }
    // Generators give their output any extension.
    List<CodeScanner.Line> lines =
        CodeScanner.scan(CodeScanner.isSource(file) ? file : Path.of("generated.c"), text);
    List<Run> runs = new ArrayList<>();
    var hasCode = new BitSet();
    var open = new Run("", 1, 1, 0);
    for (int line = 1; line <= lines.size(); line++) {
      String code = lines.get(line - 1).code();
      boolean forPreprocessor = lines.get(line - 1).shape().startsWith("#");
      hasCode.set(line, !code.isEmpty() && !forPreprocessor);
      Matcher directive = DIRECTIVE.matcher(code);
      if (forPreprocessor && directive.matches()) {
        runs.add(endedBefore(line, open));
        String name =
            directive.group(2) == null ? open.name : directive.group(2).replace("\\\\", "\\");
        open = new Run(name, Integer.parseInt(directive.group(1)), line + 1, 0);
      }
    }
    runs.add(endedBefore(lines.size() + 1, open));
    return runs.size() == 1 ? NONE : new LineDirectives(List.copyOf(runs), hasCode);
  }

  private static Run endedBefore(int line, Run run) {
    return new Run(run.name, run.firstNumber, run.firstLine, line - run.firstLine);
  }

  /** For each run that starts inside a function, the name under which that function starts. */
  public Map<Run, String> hostsIn(FunctionOutline outline) {
    NavigableMap<Integer, Run> byLine = new TreeMap<>();
    runs.forEach(run -> byLine.put(run.firstLine, run));
    Map<Run, String> hosts = new HashMap<>();
    for (FunctionSpan function : outline.functions()) {
      Map.Entry<Integer, Run> host = byLine.floorEntry(function.firstLine());
      if (host != null) {
        byLine
            .subMap(function.firstLine(), false, function.lastLine(), true)
            .values()
            .forEach(run -> hosts.put(run, host.getValue().name));
      }
    }
    return hosts;
  }

  /** Those that the directives give, each once. */
  public List<String> names() {
    return runs.stream().map(Run::name).filter(name -> !name.isEmpty()).distinct().toList();
  }
}
