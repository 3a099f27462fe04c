package dev.hotlens.heat.replay;

import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.io.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A printed module's locations and weights, by ids such as {@code !12}. */
final class IrMetadata {
  /** A source function. Equal in two printings of a module, though their ids differ. */
  record Subprogram(String name, String file, int line, int bodyLine) {}

  /**
   * A place in one source function.
   *
   * @param discriminator tells apart the blocks, and the calls, of one line
   */
  record Frame(Subprogram function, String file, int line, int column, int discriminator) {}

  private static final Pattern NODE =
      Pattern.compile(
          "(!\\d+) = (?:distinct )?(!DI(?:Location|Subprogram|LexicalBlock|File)|!\\{!\"(?:function_entry_count|branch_weights))");
  private static final Pattern INTEGER = Pattern.compile(", i(32|64) (-?\\d{1,18})(?=[,}])");

  private final Map<String, String> nodes = new HashMap<>();
  private final Map<String, List<Frame>> locations = new HashMap<>();
  private final Map<String, Subprogram> subprograms = new HashMap<>();
  private final Map<String, String> files = new HashMap<>();

  void accept(String line) {
    Matcher node = NODE.matcher(line);
    if (node.lookingAt()) {
      nodes.put(node.group(1), line);
    }
  }

  boolean isOptimised(String subprogram) {
    return node(subprogram).contains("DISPFlagOptimized");
  }

  /** A branch's weights, or a function's entry count. */
  List<Long> counts(String id) {
    return INTEGER
        .matcher(node(id))
        .results()
        .map(
            each -> Long.parseLong(each.group(2)) & (each.group(1).equals("32") ? 0xffffffffL : -1))
        .toList();
  }

  /** The calls that were inlined, outermost first, and then the place itself. */
  List<Frame> location(String id) {
    return locations.computeIfAbsent(id, this::readLocation);
  }

  private List<Frame> readLocation(String id) {
    List<Frame> frames = new ArrayList<>();
    String node = node(id);
    while (!node.isEmpty() && frames.size() < Limits.MAX_NESTING) {
      String scope = IrText.field(node, "scope: ");
      frames.add(
          new Frame(
              subprogram(scope),
              fileOf(node(scope)),
              IrText.number(node, "line: "),
              IrText.number(node, "column: "),
              IrText.number(node(scope), "discriminator: ")));
      node = node(IrText.field(node, "inlinedAt: "));
    }
    Collections.reverse(frames);
    return frames;
  }

  /** The function that is or holds a scope. */
  Subprogram subprogram(String scope) {
    return subprograms.computeIfAbsent(scope, this::readSubprogram);
  }

  private Subprogram readSubprogram(String scope) {
    String node = node(scope);
    for (int depth = 0; node.contains("!DILexicalBlock") && depth < Limits.MAX_NESTING; depth++) {
      node = node(IrText.field(node, "scope: "));
    }
    String linkageName = IrText.quoted(node, "linkageName: ");
    return new Subprogram(
        linkageName.isEmpty() ? IrText.quoted(node, "name: ") : linkageName,
        fileOf(node),
        IrText.number(node, " line: "),
        IrText.number(node, "scopeLine: "));
  }

  private String fileOf(String scopeNode) {
    return files.computeIfAbsent(
        IrText.field(scopeNode, "file: "),
        id ->
            SourceFile.join(
                IrText.quoted(node(id), "directory: "), IrText.quoted(node(id), "filename: ")));
  }

  private String node(String id) {
    return nodes.getOrDefault(id, "");
  }
}
