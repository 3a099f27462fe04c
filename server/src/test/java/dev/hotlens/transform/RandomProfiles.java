package dev.hotlens.transform;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded profiles in LLVM's text formats. A function has the same shape in every profile. */
record RandomProfiles(Random random) {
  private static final int FUNCTIONS = 24;

  RandomProfiles(long seed) {
    this(new Random(seed));
  }

  private static String name(int function) {
    return "function" + (char) ('A' + function);
  }

  private long count() {
    return random.nextInt(4) == 0 ? 0 : (long) Math.pow(10, random.nextDouble() * 6);
  }

  /** Every site has all its values, since LLVM does not weight one that is new to a site. */
  String instrumentation() {
    var text = new StringBuilder(":ir\n");
    for (int function = 0; function < FUNCTIONS; function++) {
      if (random.nextInt(8) == 0) {
        continue;
      }
      int counters = 1 + function * 5 % 17;
      int largest = List.of(0, 2, 1_000_000).get(random.nextInt(3));
      text.append(function % 5 == 0 ? "dir/unit.c;" : "")
          .append(name(function))
          .append("\n")
          .append(100 + function)
          .append("\n")
          .append(counters)
          .append("\n");
      IntStream.range(0, counters)
          .forEach(counter -> text.append(Math.min(largest, count())).append("\n"));
      if (function % 3 == 0) {
        // The counts of a site differ, as the order of ties is not defined.
        long base = count();
        text.append("1\n1\n1\n2\n8:")
            .append(base * 2 + 2)
            .append("\n16:")
            .append(base + 1)
            .append("\n");
      }
      text.append("\n");
    }
    return text.toString();
  }

  String samples(boolean contexts) {
    var text = new StringBuilder();
    for (int function = 0; function < FUNCTIONS; function++) {
      if (random.nextInt(5) > 0) {
        String callers =
            IntStream.range(0, contexts ? random.nextInt(3) : 0)
                .mapToObj(depth -> name(random.nextInt(3)) + ":" + random.nextInt(2) + " @ ")
                .collect(joining());
        text.append(contexts ? "[" + callers + name(function) + "]" : name(function))
            .append(":")
            .append(count() + 1)
            .append(":")
            .append(count())
            .append("\n");
        body(text, 1, !contexts);
      }
    }
    return text.toString();
  }

  private void body(StringBuilder text, int depth, boolean inlinees) {
    for (int offset = random.nextInt(2); offset < 8; offset += 1 + random.nextInt(3)) {
      text.append(" ".repeat(depth))
          .append(offset)
          .append(random.nextInt(4) == 0 ? ".2" : "")
          .append(": ");
      if (inlinees && depth < 3 && random.nextInt(5) == 0) {
        text.append(name(random.nextInt(FUNCTIONS + 2)))
            .append(":")
            .append(count() + 1)
            .append("\n");
        body(text, depth + 1, true);
      } else {
        text.append(count())
            .append(
                random.nextInt(4) == 0 ? " " + name(random.nextInt(FUNCTIONS)) + ":" + count() : "")
            .append("\n");
      }
    }
  }
}
