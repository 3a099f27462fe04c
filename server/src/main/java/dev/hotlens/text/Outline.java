package dev.hotlens.text;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The blocks and statements of a source file, as far as braces and semicolons tell. Lines are
 * 1-based, and 0 is no line. A block is named by the line that opens it.
 */
public final class Outline {
  private static final Pattern LABEL = Pattern.compile("case\\b|default:|\\w+:$");
  private static final Pattern RUNS_AT_ANOTHER_RATE =
      Pattern.compile("[{}]|('\\w+:)?(for|while|do|loop|else)\\b");

  private final List<CodeScanner.Line> lines;
  private final int[] blocks;
  private final int[] continued;
  private final boolean[] opens;

  public Outline(List<CodeScanner.Line> lines) {
    this.lines = lines;
    blocks = new int[lines.size() + 1];
    continued = new int[lines.size() + 1];
    opens = new boolean[lines.size() + 1];
    readAll();
  }

  public int lineCount() {
    return lines.size();
  }

  /** The innermost block that holds all of the line. */
  public int block(int line) {
    return blocks[line];
  }

  public boolean opensBlock(int line) {
    return opens[line];
  }

  /** The line before, if this one goes on with its statement, as the body of a bare if does. */
  public int continues(int line) {
    return continued[line];
  }

  public boolean endsStatement(int line) {
    return shape(line).endsWith(";") || shape(line).endsWith("}");
  }

  /** Control arrives here from elsewhere than the line above. */
  public boolean isLabel(int line) {
    return LABEL.matcher(shape(line)).lookingAt();
  }

  /** Whether the line starts a statement that runs once each time that its block gets there. */
  public boolean runsWithItsBlock(int line) {
    return !shape(line).isEmpty()
        && continued[line] == 0
        && !RUNS_AT_ANOTHER_RATE.matcher(shape(line)).lookingAt();
  }

  private String shape(int line) {
    return lines.get(line - 1).shape();
  }

  private void readAll() {
    var open = new IntArrayList();
    Deque<Integer> depthsAtIf = new ArrayDeque<>();
    int unfinished = 0;
    for (int line = 1; line <= lineCount(); line++) {
      String shape = shape(line);
      boolean directive = shape.startsWith("#") || (line > 1 && shape(line - 1).endsWith("\\"));
      if (shape.startsWith("#if")) {
        depthsAtIf.push(open.size());
      } else if (shape.startsWith("#el") && !depthsAtIf.isEmpty()) {
        // Each branch may open the same block.
        open.resize(Math.min(open.size(), depthsAtIf.getFirst()));
      } else if (shape.startsWith("#endif")) {
        depthsAtIf.poll();
      }
      readBraces(line, directive ? "" : shape, open);
      continued[line] = unfinished;
      if (!directive && !shape.isEmpty()) {
        unfinished = ";{}:".indexOf(shape.charAt(shape.length() - 1)) < 0 ? line : 0;
      }
    }
  }

  private void readBraces(int line, String shape, IntArrayList open) {
    int lowest = open.size();
    for (int i = 0; i < shape.length(); i++) {
      if (shape.charAt(i) == '{') {
        open.add(line);
      } else if (shape.charAt(i) == '}' && !open.isEmpty()) {
        open.removeLast();
        lowest = Math.min(lowest, open.size());
      }
    }
    blocks[line] = lowest == 0 ? 0 : open.get(lowest - 1);
    opens[line] = open.size() > lowest;
  }
}
