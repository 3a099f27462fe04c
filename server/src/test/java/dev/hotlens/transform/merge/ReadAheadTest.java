package dev.hotlens.transform.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Destination;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Notice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadAheadTest {
  private static final byte DAMAGED = 0;
  private static final byte GONE = 1;

  /** Describes a file by its first byte. */
  private record FirstBytes(int threads) implements Merge.Sum {
    @Override
    public Merge.Addend read(InputFile file) {
      int first = file.head(1).u8();
      if (first == DAMAGED) {
        throw new BadInputException(file.name(), "it is damaged", "Make it again");
      }
      return (weight, mayFail) -> () -> file.name() + first;
    }

    @Override
    public String write(Destination output, Consumer<Notice> listener) {
      throw new AssertionError("Nothing is written");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void inputsOfAnySizeAndTheirFaultsComeInTheirTurn(int threads, @TempDir Path folder)
      throws IOException {
    var random = new Random(threads);
    byte[] firsts = new byte[400];
    List<MergeInput> inputs = new ArrayList<>();
    for (int i = 0; i < firsts.length; i++) {
      Path path = folder.resolve("input-" + i + ".raw");
      byte[] content = new byte[1 + random.nextInt(random.nextInt(30) == 0 ? 300_000 : 100)];
      firsts[i] = (byte) random.nextInt(20);
      content[0] = firsts[i];
      if (firsts[i] != GONE) {
        Files.write(path, content);
      }
      inputs.add(new MergeInput(path, 1));
    }

    var reader = new ReadAhead(inputs, new FirstBytes(threads));

    for (int i = 0; i < firsts.length; i++) {
      String name = inputs.get(i).path().toString();
      if (firsts[i] == DAMAGED || firsts[i] == GONE) {
        assertThatThrownBy(() -> reader.next().addend().get())
            .isInstanceOf(BadInputException.class)
            .hasMessageContaining(name);
      } else {
        assertThat(reader.next().addend().get().add(1, false).get()).isEqualTo(name + firsts[i]);
      }
    }
  }
}
