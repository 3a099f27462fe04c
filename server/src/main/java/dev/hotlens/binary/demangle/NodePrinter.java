package dev.hotlens.binary.demangle;

import java.util.List;

/** Prints the nodes of a C++ symbol, within a budget. */
final class NodePrinter {
  private static final int NO_PACK = -1;

  private final StringBuilder text = new StringBuilder();
  private final Budget budget = new Budget();
  private final Form form;
  private int packSize = NO_PACK;
  private int packIndex;
  private boolean inTemplateArguments;

  NodePrinter(Form form) {
    this.form = form;
  }

  boolean spellsOutAll() {
    return form == Form.SIGNATURE;
  }

  /** Whether a bare {@code >} would end a list of template arguments. */
  boolean inTemplateArguments() {
    return inTemplateArguments;
  }

  char last() {
    return text.isEmpty() ? 0 : text.charAt(text.length() - 1);
  }

  void print(String part) {
    NotMangled.unless(text.length() + part.length() <= Budget.MAX_NAME_LENGTH);
    budget.spend(part.length());
    text.append(part);
  }

  void print(SymbolNode node) {
    left(node);
    right(node);
  }

  void left(SymbolNode node) {
    budget.enter();
    node.left(this);
    budget.leave();
  }

  void right(SymbolNode node) {
    budget.enter();
    node.right(this);
    budget.leave();
  }

  boolean hasRight(SymbolNode node) {
    budget.enter();
    boolean found = node.hasRight(this);
    budget.leave();
    return found;
  }

  SymbolNode.Shape shape(SymbolNode node) {
    budget.enter();
    SymbolNode.Shape shape = node.shape(this);
    budget.leave();
    return shape;
  }

  SymbolNode resolve(SymbolNode node) {
    budget.enter();
    SymbolNode resolved = node.resolve(this);
    budget.leave();
    return resolved;
  }

  void enclose(String open, SymbolNode node, String close) {
    boolean outer = inTemplateArguments;
    inTemplateArguments = open.equals("<");
    print(open);
    print(node);
    print(close);
    inTemplateArguments = outer;
  }

  /** In parentheses if it binds less tightly than {@code loosest}. */
  void operand(SymbolNode node, Precedence loosest) {
    if (node.precedence().compareTo(loosest) > 0) {
      enclose("(", node, ")");
    } else {
      print(node);
    }
  }

  /** With commas between those that print anything: a pack may be empty. */
  void list(List<SymbolNode> nodes) {
    int start = text.length();
    for (SymbolNode node : nodes) {
      int beforeComma = text.length();
      print(beforeComma == start ? "" : ", ");
      int afterComma = text.length();
      operand(node, Precedence.ASSIGNMENT);
      if (text.length() == afterComma) {
        text.setLength(beforeComma);
      }
    }
  }

  /** Prints a pattern once for each element of the first pack in it. */
  void expand(SymbolNode pattern) {
    int outerSize = packSize;
    int outerIndex = packIndex;
    int start = text.length();
    packSize = NO_PACK;
    packIndex = 0;
    print(pattern);
    if (packSize == NO_PACK) {
      print("...");
    } else if (packSize == 0) {
      text.setLength(start);
    }
    for (int i = 1; i < packSize; i++) {
      packIndex = i;
      print(", ");
      print(pattern);
    }
    packSize = outerSize;
    packIndex = outerIndex;
  }

  /** The element whose turn it is in the expansion under way. */
  SymbolNode elementOf(List<SymbolNode> pack) {
    if (packSize == NO_PACK) {
      packSize = pack.size();
      packIndex = 0;
    }
    return packIndex < pack.size() ? pack.get(packIndex) : Nodes.NOTHING;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
