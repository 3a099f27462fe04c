package dev.hotlens.transform.merge;

import dev.hotlens.io.Destination;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.sample.SampleFile;
import dev.hotlens.profile.sample.TooLargeException;
import dev.hotlens.transform.sample.SampleMerge;
import dev.hotlens.transform.sample.SampleMergeOptions;
import java.util.function.Consumer;

/** A merge of sample profiles. */
public final class SampleMerger implements Merge.Sum {
  private final SampleMerge merge;
  private final SampleMergeOptions options;
  private final int threads;
  private final Monitor monitor;

  public SampleMerger(SampleMergeOptions options, int threads, Monitor monitor) {
    this.merge = new SampleMerge(options, threads, monitor);
    this.options = options;
    this.threads = threads;
    this.monitor = monitor;
  }

  @Override
  public int threads() {
    return threads;
  }

  @Override
  public Merge.Addend read(InputFile file) {
    SampleFile read = merge.read(file);
    return (weight, mayFail) -> {
      merge.add(read, weight);
      return () ->
          "%s, %d records".formatted(read.format().label(), read.profile().records().size());
    };
  }

  @Override
  public String write(Destination output, Consumer<Notice> listener) {
    SampleMerge.Result result;
    try {
      result = merge.finish(output.name());
      result.notices().forEach(listener);
      output.write(monitor, result::writeTo);
    } catch (TooLargeException e) {
      throw e.in(output.name());
    }
    return "a sample profile (%s) of %d records"
        .formatted(options.writer().format().label(), result.profile().records().size());
  }
}
