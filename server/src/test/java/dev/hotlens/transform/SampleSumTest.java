package dev.hotlens.transform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.profile.SummaryBuilder;
import dev.hotlens.profile.sample.Addition;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleFile;
import dev.hotlens.profile.sample.SampleFormat;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleReader;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.SampleSum;
import dev.hotlens.profile.sample.SampleWriter;
import dev.hotlens.profile.sample.StoredRecord;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Records that are added while still encoded give what their decoded copies give. */
class SampleSumTest {
  private static SampleFile read(byte[] content) {
    return SampleReader.read(InputFile.of("input", content), Monitor.NONE);
  }

  private static byte[] write(SampleProfile profile, SampleFormat format) throws IOException {
    var out = new ByteArrayOutputStream();
    new SampleWriter(format).write(profile, out, Monitor.NONE);
    return out.toByteArray();
  }

  private static String text(SampleProfile profile) throws IOException {
    return new String(write(profile, SampleFormat.TEXT), UTF_8);
  }

  /** From any format. Some are renamed, which puts entries out of order and makes names collide. */
  private static SampleFile input(FleetProfiles fleet) throws IOException {
    Random random = fleet.random();
    SampleFile file = read(fleet.next(FleetProfiles.Kind.FLAT_SAMPLES).getBytes(UTF_8));
    if (random.nextInt(3) > 0) {
      SampleFormat format = random.nextBoolean() ? SampleFormat.BINARY : SampleFormat.EXTBINARY;
      file = read(write(file.profile(), format));
    }
    return random.nextInt(3) > 0
        ? file
        : file.with(file.profile().renamed(name -> FunctionName.of("f" + random.nextInt(12))));
  }

  @Test
  void theSumItsFileAndItsSummaryAreThoseOfDecodedRecords() throws IOException {
    for (int seed = 0; seed < 100; seed++) {
      var fleet = new FleetProfiles(seed);
      var sum = new SampleSum(2, Monitor.NONE);
      Map<Context, SampleRecord> expected = new HashMap<>();
      for (int left = 1 + seed % 4; left > 0; left--) {
        SampleFile file = input(fleet);
        long weight = 1L + fleet.random().nextInt(2);
        sum.add(file, weight);
        for (StoredRecord record : file.profile().records()) {
          expected
              .computeIfAbsent(record.key(), key -> new SampleRecord(key.leaf()))
              .add(record.decode(), new Addition(weight));
        }
      }
      var summary = new SummaryBuilder();
      for (SampleRecord function : expected.values()) {
        summary.addFunction(function.head());
        function.forEachInstance(
            each ->
                IntStream.range(0, each.bodySize()).forEach(i -> summary.addCount(each.count(i))));
      }

      SampleProfile actual = sum.finish();

      String expectedText = text(SampleProfile.of(actual.traits(), expected));
      assertThat(text(actual)).as("seed " + seed).isEqualTo(expectedText);
      assertThat(text(read(write(actual, SampleFormat.EXTBINARY)).profile()))
          .isEqualTo(expectedText);
      assertThat(actual.computeSummary()).isEqualTo(summary.build());
    }
  }
}
