package dev.hotlens.transform.sample;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleWriter;
import dev.hotlens.profile.sample.StoredRecord;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Drops the coldest records until a profile fits a number of bytes, in the steps LLVM takes. */
final class SizeLimit {
  private SizeLimit() {}

  static SampleProfile apply(
      SampleProfile profile, SampleWriter writer, long limit, String output, Monitor monitor) {
    List<StoredRecord> records =
        profile.records().stream().sorted(StoredRecord.HOTTEST_FIRST).toList();
    int kept = records.size();
    while (true) {
      SampleProfile candidate = profile.withRecords(records.subList(0, kept));
      long size = size(candidate, writer, monitor);
      if (!Unsigned.less(limit, size)) {
        return candidate;
      }
      // The coldest records are the smallest, so more must go than the excess suggests.
      double fit = (double) limit / size;
      kept = Math.min(kept - 1, (int) Math.round(kept * fit * fit));
      if (kept <= 0) {
        throw new BadInputException(
            output,
            "no record is left when it is cut to " + limit + " bytes",
            "Raise --output-size-limit");
      }
    }
  }

  private static long size(SampleProfile profile, SampleWriter writer, Monitor monitor) {
    var bytes = new ByteArrayOutputStream();
    try {
      writer.write(profile, bytes, monitor);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.size();
  }
}
