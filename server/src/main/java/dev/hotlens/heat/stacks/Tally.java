package dev.hotlens.heat.stacks;

/** The samples of a line, a function or a call. However often a stack holds it, it counts once. */
final class Tally {
  long self;
  long total;
  double selfPeriod;
  double totalPeriod;

  /** Some of its samples are in folded code, and may belong to another function. */
  boolean folded;

  private long lastStack;

  /** Adds the stack to the total. Returns false if it has been added already. */
  boolean addTotal(Stack stack) {
    if (lastStack == stack.serial()) {
      return false;
    }
    lastStack = stack.serial();
    total += stack.samples();
    totalPeriod += stack.period();
    return true;
  }

  /** Adds the stack to the total, unless a sum that includes it has just been added. */
  void addTotalUnlessIn(Stack sum, Stack stack) {
    if (lastStack != sum.serial()) {
      addTotal(stack);
    }
  }

  void addSelf(Stack stack) {
    self += stack.samples();
    selfPeriod += stack.period();
  }

  Cost selfCost() {
    return new Cost(self, selfPeriod);
  }

  Cost totalCost() {
    return new Cost(total, totalPeriod);
  }
}
