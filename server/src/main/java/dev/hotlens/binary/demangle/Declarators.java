package dev.hotlens.binary.demangle;

/** The C++ types that are printed around a name, and so have a right half. */
final class Declarators {
  private Declarators() {}

  /** A type followed by const, volatile or restrict. */
  record Qualified(SymbolNode type, String qualifiers) implements SymbolNode {
    @Override
    public void left(NodePrinter out) {
      out.left(type);
      out.print(qualifiers);
    }

    @Override
    public void right(NodePrinter out) {
      out.right(type);
    }

    @Override
    public boolean hasRight(NodePrinter out) {
      return out.hasRight(type);
    }

    @Override
    public Shape shape(NodePrinter out) {
      return out.shape(type);
    }
  }

  /** With the sigil {@code *}, {@code &} or {@code &&}. */
  record Pointer(SymbolNode target, String sigil) implements SymbolNode {
    @Override
    public void left(NodePrinter out) {
      Pointer collapsed = collapse(out);
      out.left(collapsed.target);
      Shape shape = out.shape(collapsed.target);
      out.print(shape == Shape.ARRAY ? " (" : shape == Shape.FUNCTION ? "(" : "");
      out.print(collapsed.sigil);
    }

    @Override
    public void right(NodePrinter out) {
      Pointer collapsed = collapse(out);
      out.print(out.shape(collapsed.target) == Shape.PLAIN ? "" : ")");
      out.right(collapsed.target);
    }

    @Override
    public boolean hasRight(NodePrinter out) {
      return out.hasRight(target);
    }

    /** A reference to a reference is one reference, to an rvalue only if both are. */
    private Pointer collapse(NodePrinter out) {
      Pointer outer = this;
      while (outer.isReference()
          && out.resolve(outer.target) instanceof Pointer inner
          && inner.isReference()) {
        outer = new Pointer(inner.target, outer.sigil.equals("&") ? "&" : inner.sigil);
      }
      return outer;
    }

    private boolean isReference() {
      return !sigil.equals("*");
    }
  }

  /** {@code int Owner::*} */
  record MemberPointer(SymbolNode owner, SymbolNode member) implements SymbolNode {
    @Override
    public void left(NodePrinter out) {
      out.left(member);
      out.print(out.shape(member) == Shape.PLAIN ? " " : "(");
      out.print(owner);
      out.print("::*");
    }

    @Override
    public void right(NodePrinter out) {
      out.print(out.shape(member) == Shape.PLAIN ? "" : ")");
      out.right(member);
    }

    @Override
    public boolean hasRight(NodePrinter out) {
      return out.hasRight(member);
    }
  }

  /** {@code int [3]} */
  record Array(SymbolNode element, SymbolNode size) implements SymbolNode {
    @Override
    public void left(NodePrinter out) {
      out.left(element);
    }

    @Override
    public void right(NodePrinter out) {
      out.print(out.last() == ']' ? "[" : " [");
      out.print(size);
      out.print("]");
      out.right(element);
    }

    @Override
    public boolean hasRight(NodePrinter out) {
      return true;
    }

    @Override
    public Shape shape(NodePrinter out) {
      return Shape.ARRAY;
    }
  }

  /** {@code void (int) const} */
  record FunctionType(SymbolNode result, SymbolNode parameters, SymbolNode qualifiers)
      implements SymbolNode {
    @Override
    public void left(NodePrinter out) {
      out.left(result);
      out.print(" ");
    }

    @Override
    public void right(NodePrinter out) {
      out.enclose("(", parameters, ")");
      out.right(result);
      out.print(qualifiers);
    }

    @Override
    public boolean hasRight(NodePrinter out) {
      return true;
    }

    @Override
    public Shape shape(NodePrinter out) {
      return Shape.FUNCTION;
    }
  }

  /** A function with its type. Only a template's symbol has a result; else that is NOTHING. */
  record NamedFunction(SymbolNode name, FunctionType type) implements SymbolNode {
    @Override
    public void left(NodePrinter out) {
      if (out.spellsOutAll() && !Nodes.NOTHING.equals(type.result)) {
        out.left(type.result);
        out.print(out.hasRight(type.result) ? "" : " ");
      }
      out.print(name);
    }

    @Override
    public void right(NodePrinter out) {
      if (out.spellsOutAll()) {
        out.right(type);
      }
    }

    @Override
    public boolean hasRight(NodePrinter out) {
      return true;
    }

    @Override
    public Shape shape(NodePrinter out) {
      return Shape.FUNCTION;
    }
  }
}
