package dev.hotlens.profile.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecordIndexTest {
  private static final int NAMES = 12;

  private static SampleProfile read(byte[] content) {
    return SampleReader.read(InputFile.of("input", content), Monitor.NONE).profile();
  }

  /** Offsets, discriminators and counts have every width that the binary forms can give them. */
  private static void body(StringBuilder text, int depth, Random random, Set<String> mentioned) {
    int offset = 0;
    for (int left = 1 + random.nextInt(8); left > 0; left--) {
      offset += 1 + random.nextInt(60);
      text.append(" ".repeat(depth)).append(offset).append('.').append(random.nextInt(200));
      String count = Long.toUnsignedString(random.nextLong() >>> random.nextInt(Long.SIZE));
      String name = "f" + random.nextInt(NAMES);
      int kind = random.nextInt(depth < 3 ? 8 : 7);
      if (kind < 6) {
        text.append(": ").append(count).append('\n');
        continue;
      }
      mentioned.add(name);
      text.append(kind == 6 ? ": " + count + " " : ": ").append(name).append(":1\n");
      if (kind == 7) {
        body(text, depth + 1, random, mentioned);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"TEXT", "BINARY", "EXTBINARY"})
  void findsJustTheRecordsThatMentionAFunction(SampleFormat format) throws IOException {
    for (int seed = 0; seed < 50; seed++) {
      var random = new Random(seed);
      var text = new StringBuilder();
      Map<String, List<String>> expected = new HashMap<>();
      for (int function = 0; function < NAMES; function++) {
        String record = "f" + function;
        Set<String> mentioned = new HashSet<>(Set.of(record));
        body(text.append(record).append(":1:1\n"), 1, random, mentioned);
        mentioned.forEach(
            name -> expected.computeIfAbsent(name, key -> new ArrayList<>()).add(record));
      }
      var file = new ByteArrayOutputStream();
      new SampleWriter(format).write(read(text.toString().getBytes(UTF_8)), file, Monitor.NONE);

      var index = new RecordIndex(read(file.toByteArray()));

      expected.forEach(
          (name, records) ->
              assertThat(index.mentioning(List.of(FunctionName.of(name))))
                  .map(record -> record.key().leaf().toString())
                  .containsExactlyInAnyOrderElementsOf(records));
    }
  }
}
