package dev.hotlens.heat.perf;

import static dev.hotlens.profile.perf.RecordingBuilder.CONTEXT_USER;
import static dev.hotlens.profile.perf.RecordingBuilder.HARDWARE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.profile.perf.RecordingBuilder;
import dev.hotlens.profile.perf.RecordingBuilder.Field;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Stacks that share their callers are counted together, which must change no number. */
class RandomStacksTest {
  private static final int FUNCTIONS = 6;

  /** Enough for the recording to be read in several pieces. */
  private static final int SAMPLES = 60_000;

  private static final String GENERATED = "[generated code]";

  private final Random random = new Random(17);
  private final String[] names =
      IntStream.range(0, FUNCTIONS).mapToObj(function -> "f" + function).toArray(String[]::new);
  private final Map<String, Long> self = new TreeMap<>();
  private final Map<String, Long> total = new TreeMap<>();

  @Test
  void countsEqualThoseOfOneSampleAtATime(@TempDir Path folder) {
    var box = new Sandbox(folder);
    box.write(
        "a.c",
        IntStream.range(0, FUNCTIONS)
            .mapToObj("void f%d(void) {}\n"::formatted)
            .collect(Collectors.joining()));
    var library =
        new BuiltLibrary(box, "app", "clang-22 --target=x86_64-linux-gnu -fuse-ld=lld -O0 -g a.c");
    RecordingBuilder recording =
        library.mapInto(new RecordingBuilder().event("cycles", HARDWARE, 0, Field.CALL_CHAIN));

    addSamples(recording, library);
    // From here on, the very same addresses are other code.
    recording.map("//anon", "", library.address("f0"), 6, 0);
    names[0] = GENERATED;
    addSamples(recording, library);

    Ranking found = Ranking.of(box, recording);
    assertThat(found.self()).isEqualTo(self);
    assertThat(found.total()).isEqualTo(total);
    Map<String, String> byLine = box.annotate("--profile perf.data").functions("total");
    for (int function = 0; function < FUNCTIONS; function++) {
      assertThat(byLine).containsEntry("a.c:" + (function + 1), "" + total.get("f" + function));
    }
  }

  /** With so few functions, most stacks are recursive. */
  private void addSamples(RecordingBuilder recording, BuiltLibrary library) {
    for (int sample = 0; sample < SAMPLES / 2; sample++) {
      int[] stack = random.ints(1 + random.nextInt(5), 0, FUNCTIONS).toArray();
      long[] chain = new long[1 + stack.length];
      chain[0] = CONTEXT_USER;
      for (int depth = 0; depth < stack.length; depth++) {
        chain[1 + depth] = library.address("f" + stack[depth]) + 1 + random.nextInt(2);
      }
      recording.thread(7 + random.nextInt(2)).sample(0, chain[1], 1).chain(chain).add(1);
      self.merge(names[stack[0]], 1L, Long::sum);
      IntStream.of(stack).distinct().forEach(each -> total.merge(names[each], 1L, Long::sum));
    }
  }
}
