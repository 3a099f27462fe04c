package dev.hotlens.profile.instr;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WordsTest {
  @Test
  void wordsAtAnyIndexAreReadAndAddedAsByAByteBuffer() {
    var random = new Random(1);
    var words = new Words();
    for (int round = 0; round < 200; round++) {
      byte[] bytes = new byte[100];
      random.nextBytes(bytes);
      int length = Long.BYTES + random.nextInt(90);
      ByteBuffer expected = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
      words.load(bytes, length);

      for (int at = 0; at + Long.BYTES <= length; at++) {
        int first = at;
        long[] sums = random.longs((length - at) / Long.BYTES).toArray();
        long[] added =
            IntStream.range(0, sums.length)
                .mapToLong(i -> sums[i] + 3 * expected.getLong(first + i * Long.BYTES))
                .toArray();
        var unused = words.addTo(sums, at, 3);

        assertThat(words.at(at)).isEqualTo(expected.getLong(at));
        assertThat(sums).isEqualTo(added);
      }
    }
  }
}
