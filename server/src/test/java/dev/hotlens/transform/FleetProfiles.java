package dev.hotlens.transform;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Seeded text profiles of one build on many machines: each has some of the functions, and counts of
 * any size up to those that saturate.
 */
record FleetProfiles(Random random) {
  /** What made the profiles. */
  enum Kind {
    FRONT_END,
    /** Some runs are of clang 22, which clears the top bits of hashes, and some of an older one. */
    FRONT_END_OF_TWO_COMPILERS,
    IR,
    CS_IR,
    FLAT_SAMPLES,
    CONTEXT_SAMPLES,
    PROBE_SAMPLES,
    CONTEXT_PROBE_SAMPLES
  }

  private static final int FUNCTIONS = 10;
  private static final long CONTEXT_SENSITIVE_HASH = 1L << 60;
  private static final long NARROW_DIGEST = 0x0fed_cba9_8765_4000L;

  FleetProfiles(long seed) {
    this(new Random(seed));
  }

  String next(Kind kind) {
    return switch (kind) {
      case FRONT_END -> records(100);
      case FRONT_END_OF_TWO_COMPILERS ->
          records(NARROW_DIGEST | (random.nextBoolean() ? 0 : 6L << 60));
      case IR -> ":ir\n" + records(100);
      case CS_IR ->
          random.nextBoolean()
              ? ":ir\n" + records(100)
              : ":csir\n" + records(CONTEXT_SENSITIVE_HASH);
      case FLAT_SAMPLES -> samples(false, false);
      case CONTEXT_SAMPLES -> samples(true, false);
      case PROBE_SAMPLES -> samples(false, true);
      case CONTEXT_PROBE_SAMPLES -> samples(true, true);
    };
  }

  /** Mostly small, so that ties occur. Below 2^64 - 2, where a supplement's markers begin. */
  private String count() {
    long count = random.nextInt(12) == 0 ? -3L >>> random.nextInt(40) : random.nextInt(4);
    return Long.toUnsignedString(count);
  }

  /** At least one number below the bound, in any order. */
  private List<Integer> some(int bound) {
    var all = new ArrayList<>(IntStream.range(0, bound).boxed().toList());
    Collections.shuffle(all, random);
    return all.subList(0, 1 + random.nextInt(bound));
  }

  private String records(long firstHash) {
    var text = new StringBuilder();
    for (int function : some(FUNCTIONS)) {
      text.append("f%d\n%d\n%d\n".formatted(function, firstHash + function, 1 + function));
      IntStream.rangeClosed(0, function).forEach(counter -> text.append(count()).append('\n'));
      if (function % 4 == 0) {
        text.append("$2\n%d\n%d\n".formatted(random.nextInt(256), random.nextInt(256)));
      }
      if (function % 3 == 0) {
        text.append("3\n0\n1\n" + site("f") + "1\n1\n" + site("") + "2\n1\n" + site("vtable"));
      }
    }
    return text.toString();
  }

  private String site(String prefix) {
    List<Integer> values = random.nextInt(4) == 0 ? List.of() : some(5);
    return values.stream()
        .map(value -> prefix + value + ":" + count() + "\n")
        .collect(joining("", values.size() + "\n", ""));
  }

  private String samples(boolean contexts, boolean probes) {
    var text = new StringBuilder();
    for (int function : some(FUNCTIONS)) {
      String caller = random.nextBoolean() ? "" : "main:" + random.nextInt(2) + " @ ";
      text.append(contexts ? "[" + caller + "f" + function + "]" : "f" + function);
      text.append(":" + count() + ":" + count() + "\n");
      instance(text, function, " ", contexts ? 0 : 2, probes);
    }
    return text.toString();
  }

  private void instance(
      StringBuilder text, int function, String indent, int levels, boolean probes) {
    for (int place : some(6)) {
      String location = indent + place / 2 + (place % 2 == 0 ? "" : ".300") + ": ";
      if (levels > 0 && random.nextInt(3) == 0) {
        int callee = random.nextInt(3);
        text.append(location + "f" + callee + ":" + count() + "\n");
        instance(text, callee, indent + " ", levels - 1, probes);
      } else {
        text.append(location + count() + (random.nextInt(3) == 0 ? counted(" f") : "") + "\n");
        text.append(random.nextInt(20) == 0 ? location + "vtables" + counted(" v") + "\n" : "");
      }
    }
    text.append(probes ? indent + "!CFGChecksum: " + (700 + function) + "\n" : "");
  }

  private String counted(String prefix) {
    return some(3).stream().map(name -> prefix + name + ":" + count()).collect(joining());
  }
}
