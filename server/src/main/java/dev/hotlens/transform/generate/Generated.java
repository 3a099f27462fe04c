package dev.hotlens.transform.generate;

import dev.hotlens.io.Destination;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A profile, what it was made from, and what the user should know of it. */
public record Generated(SampleProfile profile, String origin, List<Notice> notices) {
  Generated judgedBy(Density density) {
    return new Generated(
        profile, origin, Stream.concat(notices.stream(), density.judge(profile).stream()).toList());
  }

  /** Returns a sentence on what was done. */
  public String write(
      SampleWriter writer, Destination output, Consumer<Notice> listener, Monitor monitor) {
    notices.forEach(listener);
    writer.check(profile, output.name()).forEach(listener);
    output.write(monitor, out -> writer.write(profile, out, monitor));
    return "Wrote %s: %d records from %s, for -fprofile-sample-use"
        .formatted(output.name(), profile.records().size(), origin);
  }
}
