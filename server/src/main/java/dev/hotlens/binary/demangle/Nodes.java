package dev.hotlens.binary.demangle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The nodes for names, lists and template parameters. {@link Declarators} has those for types. */
final class Nodes {
  static final SymbolNode NOTHING = text("");

  private Nodes() {}

  static SymbolNode text(String text) {
    return new Word(text);
  }

  /** Strings and nodes, one after the other. */
  static SymbolNode join(Object... parts) {
    return expression(Precedence.PRIMARY, parts);
  }

  static SymbolNode expression(Precedence precedence, Object... parts) {
    return new Sequence(List.of(parts), precedence);
  }

  static SymbolNode commas(List<SymbolNode> nodes) {
    return out -> out.list(nodes);
  }

  static SymbolNode parentheses(SymbolNode inner) {
    return out -> out.enclose("(", inner, ")");
  }

  static SymbolNode angles(SymbolNode inner) {
    return out -> out.enclose("<", inner, ">");
  }

  static SymbolNode operand(SymbolNode node, Precedence loosest) {
    return out -> out.operand(node, loosest);
  }

  static SymbolNode expansion(SymbolNode pattern) {
    return out -> out.expand(pattern);
  }

  /** One node in a signature, another in a name. */
  static SymbolNode byForm(SymbolNode signature, SymbolNode name) {
    return out -> out.print(out.spellsOutAll() ? signature : name);
  }

  /** A name that a constructor may follow, with what stands before and after it. */
  record Name(SymbolNode before, SymbolNode base, SymbolNode after, String baseName)
      implements SymbolNode {
    Name(SymbolNode before, SymbolNode base, SymbolNode after) {
      this(before, base, after, base.baseName());
    }

    @Override
    public void left(NodePrinter out) {
      out.print(before);
      out.print(base);
      out.print(after);
    }
  }

  /** Such as {@code Ss}, which is std::string but has the constructor basic_string. */
  record Abbreviation(String shortName, String baseName, String arguments) implements SymbolNode {
    @Override
    public void left(NodePrinter out) {
      out.print("std::" + shortName);
    }

    SymbolNode expanded() {
      return new Name(text("std::"), text(baseName), text(arguments));
    }
  }

  /** The arguments that a parameter pack was given, all printed at once. */
  record ArgumentPack(List<SymbolNode> elements) implements SymbolNode {
    @Override
    public void left(NodePrinter out) {
      out.list(elements);
    }
  }

  /** A reference to a parameter pack, which prints one element at a time. */
  record ParameterPack(List<SymbolNode> elements) implements Indirect {
    @Override
    public SymbolNode target(NodePrinter out) {
      return out.elementOf(elements);
    }
  }

  /** A conversion operator's type names template arguments that only come after it. */
  static final class ForwardReference implements Indirect {
    final int index;
    @Nullable SymbolNode target;

    ForwardReference(int index) {
      this.index = index;
    }

    @Override
    public SymbolNode target(NodePrinter out) {
      if (target == null) {
        throw new NotMangled();
      }
      return target;
    }
  }

  /** A node that stands for another. */
  private interface Indirect extends SymbolNode {
    SymbolNode target(NodePrinter out);

    @Override
    default void left(NodePrinter out) {
      out.left(target(out));
    }

    @Override
    default void right(NodePrinter out) {
      out.right(target(out));
    }

    @Override
    default boolean hasRight(NodePrinter out) {
      return out.hasRight(target(out));
    }

    @Override
    default Shape shape(NodePrinter out) {
      return out.shape(target(out));
    }

    @Override
    default SymbolNode resolve(NodePrinter out) {
      return out.resolve(target(out));
    }
  }

  private record Word(String baseName) implements SymbolNode {
    @Override
    public void left(NodePrinter out) {
      out.print(baseName);
    }
  }

  private record Sequence(List<Object> parts, Precedence precedence) implements SymbolNode {
    @Override
    public void left(NodePrinter out) {
      for (Object part : parts) {
        if (part instanceof SymbolNode node) {
          out.print(node);
        } else {
          out.print((String) part);
        }
      }
    }
  }
}
