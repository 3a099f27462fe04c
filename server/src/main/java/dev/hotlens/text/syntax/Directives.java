package dev.hotlens.text.syntax;

import dev.hotlens.text.CodeScanner;
import dev.hotlens.text.Document;
import dev.hotlens.text.syntax.Definition.Lines;
import dev.hotlens.text.syntax.Definition.Trait;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The preprocessor's lines in a C or C++ file. Lines are 1-based. */
public final class Directives {
  private static final Pattern DEFINE = Pattern.compile("#(?:define|undef) (\\w+)(.*)");
  private static final Pattern NO_CODE =
      Pattern.compile("|do\\{}while\\(\\w+\\)|\\(?\\(void\\)\\(?\\w+\\)?\\)?|\\{}");
  private static final Pattern GUARD = Pattern.compile("#if(?:ndef |!defined[ (])(\\w+)\\)?");

  /** The lines from an #if, #elif or #else to the next of its kind. An include guard makes none. */
  public static final class Section {
    private final @Nullable Section outer;
    private final int first;
    private final boolean disabled;
    private int last;
    private int endif;

    private Section(@Nullable Section outer, int first, boolean disabled, int lineCount) {
      this.outer = outer;
      this.first = first;
      this.disabled = disabled || (outer != null && outer.disabled);
      last = lineCount;
      endif = lineCount;
    }

    public @Nullable Section outer() {
      return outer;
    }

    public Lines lines() {
      return new Lines(first, last);
    }

    /** The lines that its condition decides on: its own, and those of the sections that follow. */
    public Lines decidedLines() {
      return new Lines(first, endif);
    }

    /** Whether it is, or is inside, an {@code #if 0}. */
    public boolean isDisabled() {
      return disabled;
    }
  }

  /** An #if whose #endif is still to come. */
  private static final class Conditional {
    final List<Section> sections = new ArrayList<>();
    int openBraces;
  }

  private final List<CodeScanner.Line> source;
  private final BitSet directiveLines = new BitSet();
  private final BitSet duplicateLines = new BitSet();
  private final @Nullable Section[] sections;
  private final Map<Integer, Section> byConditionLine = new HashMap<>();
  private final List<Definition> macros = new ArrayList<>();
  private final Deque<Conditional> open = new ArrayDeque<>();
  private @Nullable Section current;

  Directives(Document text, List<CodeScanner.Line> source, boolean rust) {
    this.source = source;
    sections = new Section[source.size() + 2];
    for (int line = 1; line <= source.size() && !rust; line++) {
      int last = line;
      if (code(line).startsWith("#")) {
        while (last < source.size() && text.line(last).stripTrailing().endsWith("\\")) {
          last++;
        }
        directiveLines.set(line, last + 1);
        read(text, new Lines(line, last));
      } else {
        countBraces(line);
      }
      Arrays.fill(sections, line, last + 1, current);
      line = last;
    }
  }

  public boolean holds(int line) {
    return directiveLines.get(line);
  }

  /** The innermost section around a line; null if the line is always compiled. */
  public @Nullable Section sectionAt(int line) {
    return sections[line];
  }

  /** The section whose #if, #elif or #else is on this line. */
  public @Nullable Section sectionOpenedAt(int line) {
    return byConditionLine.get(line);
  }

  List<Definition> macros() {
    return macros;
  }

  /** Lines that would unbalance the braces, as when #if and #else each open the same block. */
  boolean isHiddenFromParser(int line) {
    return directiveLines.get(line) || duplicateLines.get(line);
  }

  private void read(Document text, Lines lines) {
    String directive =
        CodeScanner.joined(
            IntStream.rangeClosed(lines.first(), lines.last())
                .mapToObj(this::code)
                .map(code -> code.endsWith("\\") ? code.substring(0, code.length() - 1) : code)
                .toList());
    Matcher define = DEFINE.matcher(directive);
    if (define.matches()) {
      macros.add(macro(define.group(1), define.group(2), text.line(lines.first()), lines));
    } else if (directive.startsWith("#if")) {
      open.push(new Conditional());
      if (!isGuard(directive, lines.last())) {
        startSection(lines, directive.equals("#if 0"));
      }
    } else if (directive.startsWith("#el") && !open.isEmpty()) {
      endSection(lines.first());
      startSection(lines, directive.equals("#elif 0"));
    } else if (directive.startsWith("#endif") && !open.isEmpty()) {
      endSection(lines.first());
      open.pop().sections.forEach(section -> section.endif = lines.first());
    }
  }

  private void startSection(Lines condition, boolean disabled) {
    var section = new Section(current, condition.first(), disabled, source.size());
    open.getFirst().sections.add(section);
    IntStream.rangeClosed(condition.first(), condition.last())
        .forEach(line -> byConditionLine.put(line, section));
    current = section;
  }

  private void endSection(int nextDirective) {
    if (current != null && open.getFirst().sections.contains(current)) {
      current.last = nextDirective - 1;
      current = current.outer;
    }
  }

  private void countBraces(int line) {
    Conditional innermost = open.peek();
    if (current != null && current.disabled) {
      duplicateLines.set(line);
    } else if (innermost != null && innermost.sections.size() > 1) {
      duplicateLines.set(line, innermost.openBraces != 0);
    } else if (innermost != null) {
      innermost.openBraces +=
          source.get(line - 1).shape().chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
    }
  }

  private boolean isGuard(String directive, int line) {
    Matcher guard = GUARD.matcher(directive);
    int next = line + 1;
    while (next < source.size() && code(next).isEmpty()) {
      next++;
    }
    return guard.matches()
        && next <= source.size()
        && code(next).equals("#define " + guard.group(1));
  }

  /** A macro's {@code type} is its parameters. */
  private static Definition macro(String name, String rest, String firstLine, Lines lines) {
    boolean callable = firstLine.contains(name + "(") && rest.startsWith("(") && rest.contains(")");
    int body = callable ? rest.indexOf(')') + 1 : 0;
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    if (callable) {
      traits.add(Trait.CALLABLE);
    }
    if (NO_CODE.matcher(rest.substring(body)).matches()) {
      traits.add(Trait.EMPTY);
    }
    List<String> parameters = List.of(rest.substring(0, body).split("\\W+", -1));
    return new Definition(name, Definition.Kind.MACRO, Set.of(), lines, parameters, traits);
  }

  private String code(int line) {
    return source.get(line - 1).code();
  }
}
