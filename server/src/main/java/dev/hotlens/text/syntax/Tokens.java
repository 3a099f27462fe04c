package dev.hotlens.text.syntax;

import com.carrotsearch.hppc.IntArrayList;
import dev.hotlens.text.CodeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/** The words and symbols of some lines, with their brackets paired. A literal is one quote mark. */
public final class Tokens {
  private static final Set<String> PAIRS = Set.of("::", "->", "=>", "==");
  private static final String OPENERS = "([{";
  private static final String CLOSERS = ")]}";

  private static final int MAX_QUALIFIER_TOKENS = 200;

  private final List<String> texts = new ArrayList<>();
  private final IntArrayList lines = new IntArrayList();
  private final int[] closers;

  /** Reads the 1-based lines from {@code first} to {@code last} that are {@code wanted}. */
  Tokens(List<CodeScanner.Line> source, int first, int last, IntPredicate wanted) {
    Map<String, String> shared = new HashMap<>();
    for (int line = first; line <= last; line++) {
      String shape = wanted.test(line) ? source.get(line - 1).shape() : "";
      for (int at = 0; at < shape.length(); ) {
        int end = endOfToken(shape, at);
        if (shape.charAt(at) != ' ') {
          texts.add(shared.computeIfAbsent(shape.substring(at, end), text -> text));
          lines.add(line);
        }
        at = end;
      }
    }
    closers = pairBrackets();
  }

  public int size() {
    return texts.size();
  }

  /** Empty outside the list. */
  public String get(int index) {
    return index >= 0 && index < size() ? texts.get(index) : "";
  }

  public boolean is(int index, String text) {
    return get(index).equals(text);
  }

  public int line(int index) {
    return size() == 0 ? 1 : lines.get(Math.max(0, Math.min(index, size() - 1)));
  }

  /** Whether it is an identifier or a keyword. */
  public boolean isName(int index) {
    String text = get(index);
    return !text.isEmpty() && isWordPart(text.charAt(0)) && !Character.isDigit(text.charAt(0));
  }

  /** Whether it is a name in capitals, as those of macros and constants are by custom. */
  boolean isCapitals(int index) {
    return isName(index) && get(index).chars().noneMatch(Character::isLowerCase);
  }

  /** The index after this token or, if it opens a bracket, after the one that closes it. */
  int skip(int index) {
    return index < size() ? closers[index] + 1 : index + 1;
  }

  /** The first such token outside brackets; {@code to} if there is none. */
  int find(String text, int from, int to) {
    int at = from;
    while (at < to && !is(at, text)) {
      at = skip(at);
    }
    return Math.min(at, to);
  }

  /** The index after the {@code <…>} that starts here; the next index if none does. */
  int skipAngles(int index, int to) {
    int depth = 0;
    for (int at = index; at < to && !is(at, ";"); at = skip(at)) {
      depth += is(at, "<") ? 1 : is(at, ">") ? -1 : 0;
      if (depth <= 0) {
        return at + 1;
      }
    }
    return index + 1;
  }

  /** The A of {@code A::name} or {@code A<B>::name}; else empty. */
  String qualifierOf(int name) {
    if (!is(name - 1, "::")) {
      return "";
    }
    int at = name - 2;
    for (int depth = 0;
        at > 0 && at > name - MAX_QUALIFIER_TOKENS && (depth > 0 || is(at, ">"));
        at--) {
      depth += is(at, ">") ? 1 : is(at, "<") ? -1 : 0;
    }
    return isName(at) ? get(at) : "";
  }

  List<String> slice(int from, int to) {
    return texts.subList(Math.min(from, size()), Math.min(Math.max(from, to), size()));
  }

  private static int endOfToken(String shape, int start) {
    int end = start;
    while (end < shape.length() && isWordPart(shape.charAt(end))) {
      end++;
    }
    if (end > start) {
      return end;
    }
    boolean pair = start + 1 < shape.length() && PAIRS.contains(shape.substring(start, start + 2));
    return start + (pair ? 2 : 1);
  }

  private static boolean isWordPart(char c) {
    return c == '_' || c == '$' || Character.isLetterOrDigit(c);
  }

  /** Braces are trusted over other brackets, so that a stray parenthesis spoils only its block. */
  private int[] pairBrackets() {
    int[] paired = new int[size()];
    var open = new IntArrayList();
    for (int at = 0; at < size(); at++) {
      paired[at] = at;
      char c = get(at).charAt(0);
      if (OPENERS.indexOf(c) >= 0) {
        open.add(at);
        paired[at] = c == '{' ? size() : at;
      } else if (CLOSERS.indexOf(c) >= 0) {
        String opener = String.valueOf(OPENERS.charAt(CLOSERS.indexOf(c)));
        while (c == '}' && !open.isEmpty() && !is(open.get(open.size() - 1), opener)) {
          open.removeLast();
        }
        if (!open.isEmpty() && is(open.get(open.size() - 1), opener)) {
          paired[open.removeLast()] = at;
        }
      }
    }
    return paired;
  }
}
