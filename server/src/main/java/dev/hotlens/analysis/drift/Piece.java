package dev.hotlens.analysis.drift;

import dev.hotlens.text.syntax.Definition;
import dev.hotlens.text.syntax.Node;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A part of a text that changes as a whole: a function, a declaration, a macro, another directive,
 * or the head of a type. Lines are 1-based.
 *
 * @param context the scopes and preprocessor conditions around it
 * @param code without comments, whatever its layout
 * @param node null for a directive
 */
record Piece(
    int first,
    int last,
    String context,
    String code,
    List<Definition> definitions,
    @Nullable Node node) {
  /**
   * The early inliner takes a few instructions, which is rarely more statements than this,
   * assertions included.
   */
  private static final int TINY_STATEMENTS = 12;

  private static final Pattern EVALUATED_EARLY =
      Pattern.compile("\\b(constexpr|consteval|const fn|auto)\\b");
  private static final Pattern STATIC = Pattern.compile("\\bstatic\\b");

  /** Equal for two pieces that a compiler cannot tell apart. */
  String key() {
    return context + '\n' + code;
  }

  boolean isFunction() {
    return node != null && node.kind() == Node.Kind.FUNCTION;
  }

  /** Of a function: its code before the body. */
  String head() {
    return code.substring(0, Math.max(0, code.indexOf('{')));
  }

  /** Empty if it defines none. */
  String name() {
    return definitions.isEmpty() ? "" : definitions.get(0).name();
  }

  boolean isStatic() {
    return STATIC.matcher(head()).find();
  }

  /** Whether callers depend on its body even if it is not inlined. */
  boolean isEvaluatedEarly() {
    return EVALUATED_EARLY.matcher(head()).find();
  }

  boolean mayBeInlined() {
    return !head().contains("noinline") && !head().contains("inline(never)");
  }

  boolean isTiny() {
    return code.chars().filter(c -> c == ';').count() <= TINY_STATEMENTS;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return first;
  }
}
