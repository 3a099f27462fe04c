package dev.hotlens.text.syntax;

import dev.hotlens.text.CodeScanner;
import dev.hotlens.text.Document;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One text, parsed. Lines are 1-based. Not safe for several threads. */
public final class Syntax {
  private static final Pattern LINT_ATTRIBUTE =
      Pattern.compile(
          "#!?\\[(?:allow|warn|deny|forbid|expect|must_use|doc|deprecated|derive|rustfmt)\\b[^\\]]*]");
  private static final List<String> ONLY_IN_TESTS = List.of("[", "cfg", "(", "test", ")");
  private static final String BRACKETS = "{}()[];,";

  /**
   * One appearance of a name.
   *
   * @param before the token before it
   * @param after the token after it
   * @param qualifier the A of {@code A::name} or {@code A<B>::name}; else empty
   */
  public record Mention(int line, String before, String after, String qualifier) {}

  private final Document document;
  private final boolean rust;
  private final List<CodeScanner.Line> lines;
  private final Directives directives;
  private final Tokens tokens;
  private final Declarators declarators;
  private final Node root;
  private final Node[] nodes;
  private final List<Node> functions = new ArrayList<>();
  private final Map<Node, List<Definition>> locals = new HashMap<>();
  private @Nullable Definitions definitions;
  private @Nullable Map<String, List<Mention>> mentions;

  /** The file's definitions by name, and by each line that they stand on. */
  private record Definitions(
      Map<String, List<Definition>> byName, Map<Integer, List<Definition>> byLine) {}

  public Syntax(Path file, Document document) {
    this.document = document;
    rust = CodeScanner.isRust(file);
    lines = new ArrayList<>(CodeScanner.scan(file, document));
    if (rust) {
      // These attributes make no code that was run, so they count as comments.
      lines.replaceAll(
          line ->
              LINT_ATTRIBUTE.matcher(line.shape()).matches() ? new CodeScanner.Line("", "") : line);
    }
    directives = new Directives(document, lines, rust || !CodeScanner.isSource(file));
    tokens = new Tokens(lines, 1, lines.size(), line -> !directives.isHiddenFromParser(line));
    declarators = new Declarators(tokens, rust);
    root = CodeScanner.isGo(file) ? GoParser.parse(tokens) : ItemParser.parse(tokens, rust);
    nodes = new Node[lines.size() + 1];
    assignLines();
  }

  public Document document() {
    return document;
  }

  public boolean isRust() {
    return rust;
  }

  public int lineCount() {
    return lines.size();
  }

  /** A line without its comments and spare white space. */
  public String code(int line) {
    return lines.get(line - 1).code();
  }

  /** The code of these lines, as if it had been written on one. */
  public String code(int first, int last) {
    return CodeScanner.joined(IntStream.rangeClosed(first, last).mapToObj(this::code).toList());
  }

  public boolean isOnlyBrackets(int line) {
    return code(line).chars().allMatch(c -> BRACKETS.indexOf(c) >= 0);
  }

  public Directives directives() {
    return directives;
  }

  /** The node that the line's code starts in. A directive or a blank goes with what follows it. */
  public Node nodeAt(int line) {
    return nodes[line];
  }

  /** In the order of their first lines. */
  public List<Node> functions() {
    return functions;
  }

  /** What is defined on this line outside functions; a function itself, and a macro anywhere. */
  public List<Definition> definitionsAt(int line) {
    return definitions().byLine.getOrDefault(line, List.of());
  }

  public List<Definition> definitionsOf(String name) {
    return definitions().byName.getOrDefault(name, List.of());
  }

  /** Whether the line is under {@code #if 0}, or in Rust under {@code #[cfg(test)]}. */
  public boolean isNeverInProgram(int line) {
    Directives.Section section = directives.sectionAt(line);
    return rust
        ? nodeAt(line)
            .outwards()
            .anyMatch(node -> Collections.indexOfSubList(node.head(), ONLY_IN_TESTS) >= 0)
        : section != null && section.isDisabled();
  }

  /** A function's parameters and variables. */
  public List<Definition> localsOf(Node function) {
    return locals.computeIfAbsent(
        function,
        key -> {
          List<Definition> found = new ArrayList<>();
          visit(function, node -> found.addAll(declarators.ofLocal(node)));
          return found;
        });
  }

  /** Null if it has no plain name, as an operator. */
  public @Nullable Definition definitionOf(Node function) {
    return declarators.ofItem(function).stream().findFirst().orElse(null);
  }

  /** A function's attributes, result type and name. */
  public List<String> headOutsideParameters(Node function) {
    return declarators.outsideParameters(function);
  }

  /** The names of the types whose members a node may name without a qualifier. */
  public Set<String> ownersAround(Node node) {
    Set<String> owners = new HashSet<>();
    node.outwards().forEach(each -> owners.addAll(declarators.ownersOf(each)));
    return owners;
  }

  /** By ascending line; in directives too, but not in comments or literals. */
  public List<Mention> mentionsOf(String name) {
    if (mentions == null) {
      mentions = new HashMap<>();
      var all = new Tokens(lines, 1, lines.size(), line -> true);
      for (int at = 0; at < all.size(); at++) {
        if (all.isName(at)) {
          mentions
              .computeIfAbsent(all.get(at), key -> new ArrayList<>(2))
              .add(
                  new Mention(all.line(at), all.get(at - 1), all.get(at + 1), all.qualifierOf(at)));
        }
      }
    }
    return mentions.getOrDefault(name, List.of());
  }

  /** Those on these lines. */
  public List<Mention> mentionsOf(String name, Definition.Lines lines) {
    List<Mention> all = mentionsOf(name);
    int from = countAbove(lines.first(), all);
    return all.subList(from, Math.max(from, countAbove(lines.last() + 1, all)));
  }

  private static int countAbove(int line, List<Mention> all) {
    // The search never finds an equal, so it gives the place before the line's first mention.
    return -Collections.binarySearch(
            all, new Mention(line, "", "", ""), (a, b) -> a.line() < b.line() ? -1 : 1)
        - 1;
  }

  private Definitions definitions() {
    if (definitions == null) {
      List<Definition> all = new ArrayList<>(directives.macros());
      visit(root, node -> all.addAll(declarators.ofItem(node)));
      definitions = new Definitions(new HashMap<>(), new HashMap<>());
      for (Definition definition : all) {
        definitions
            .byName
            .computeIfAbsent(definition.name(), key -> new ArrayList<>(1))
            .add(definition);
        for (int line = definition.lines().first(); line <= definition.lines().last(); line++) {
          if (definition.kind() == Definition.Kind.MACRO || !directives.holds(line)) {
            definitions.byLine.computeIfAbsent(line, key -> new ArrayList<>(1)).add(definition);
          }
        }
      }
    }
    return definitions;
  }

  private void assignLines() {
    Node[] byToken = new Node[tokens.size()];
    visit(
        root,
        node -> {
          Arrays.fill(
              byToken,
              Math.min(node.from, byToken.length),
              Math.min(Math.max(node.from, node.to), byToken.length),
              node);
          if (node.kind() == Node.Kind.FUNCTION) {
            functions.add(node);
          }
        });
    var owned = new BitSet();
    for (int at = 0; at < byToken.length; at++) {
      int line = tokens.line(at);
      boolean isCode = !BRACKETS.contains(tokens.get(at));
      if (!owned.get(line) && (isCode || nodes[line] == null)) {
        nodes[line] = byToken[at];
        if (isCode) {
          owned.set(line);
          byToken[at].ownLines().add(line);
        }
      }
    }
    Node following = root;
    for (int line = lines.size(); line >= 0; line--) {
      if (nodes[line] == null) {
        // What stands above an item, such as an #include, is no part of that item.
        boolean isAbove = following.firstLine() > line && following.parent().function() == null;
        nodes[line] = isAbove ? following.parent() : following;
      }
      following = nodes[line];
    }
  }

  private static void visit(Node node, Consumer<Node> action) {
    action.accept(node);
    node.children().forEach(child -> visit(child, action));
  }
}
