package dev.hotlens.heat.perf;

/** The samples of a line, a function or a call. However often a stack holds it, it counts once. */
final class Tally {
  long self;
  long total;
  double selfPeriod;
  double totalPeriod;
  private long lastStack = -1;

  void addTotal(Stack stack) {
    if (lastStack != stack.serial()) {
      lastStack = stack.serial();
      total += stack.samples();
      totalPeriod += stack.period();
    }
  }

  void addSelf(Stack stack) {
    self += stack.samples();
    selfPeriod += stack.period();
  }
}
