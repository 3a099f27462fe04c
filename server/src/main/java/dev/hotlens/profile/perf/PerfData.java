package dev.hotlens.profile.perf;

import com.carrotsearch.hppc.IntLongHashMap;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** perf's own format, in its file, pipe and folder forms. */
final class PerfData implements SampleSource {
  /** A run of records. */
  private record Span(InputFile file, long start, long end) {}

  private final InputFile file;
  private final PerfHeader header;
  private final List<Span> spans = new ArrayList<>();
  private final Tasks tasks = new Tasks();
  private final List<Event> events = new ArrayList<>();
  private final List<Notice> notices = new ArrayList<>();
  private List<MappedFile> files = List.of();
  private long lostRecords;
  private long lostSamples;
  private boolean hasHardwareTrace;

  private PerfData(InputFile file, PerfHeader header) {
    this.file = file;
    this.header = header;
  }

  static PerfData scan(InputFile file, Monitor monitor) {
    var data = new PerfData(file, new PerfHeader(file));
    data.spans.add(new Span(file, data.header.dataStart, data.header.dataEnd));
    if (data.header.hasSiblings) {
      data.addSiblings();
    }
    data.gather(monitor);
    return data;
  }

  static List<MappedFile> peekFiles(InputFile file, int maxBytes) {
    var header = new PerfHeader(file);
    if (!header.files.identified().isEmpty()) {
      return header.files.identified();
    }
    var data = new PerfData(file, header);
    long end = Math.min(header.dataEnd, header.dataStart + maxBytes);
    data.spans.add(new Span(file, header.dataStart, end));
    data.gather(Monitor.NONE);
    return data.files;
  }

  @Override
  public List<Event> events() {
    return events;
  }

  @Override
  public List<MappedFile> files() {
    return files;
  }

  @Override
  public Tasks tasks() {
    return tasks;
  }

  @Override
  public List<Notice> notices() {
    return notices;
  }

  @Override
  public void read(Predicate<Sample> wanted, Consumer<Sample> sink, Monitor monitor) {
    var decoder = new SampleDecoder(header.events, tasks, wanted, sink);
    forEachRecord(
        "Reading samples",
        monitor,
        record -> {
          if (record.type() == RecordStream.SAMPLE) {
            decoder.decode(record);
          }
        });
  }

  private void addSiblings() {
    for (int i = 0; ; i++) {
      Path path = file.path().resolveSibling("data." + i);
      if (!Files.exists(path)) {
        return;
      }
      InputFile sibling = InputFile.open(path);
      spans.add(new Span(sibling, 0, sibling.size()));
    }
  }

  private void gather(Monitor monitor) {
    var samples = new IntLongHashMap();
    Predicate<Sample> countOnly =
        sample -> {
          samples.addTo(sample.event, 1);
          return false;
        };
    var decoder = new SampleDecoder(header.events, tasks, countOnly, sample -> {});
    var taskRecords = new TaskRecords(header, tasks);
    boolean whole =
        forEachRecord("Reading mappings", monitor, record -> note(record, decoder, taskRecords));
    taskRecords.applyAll();
    files = header.files.files();
    for (int i = 0; i < header.events.size(); i++) {
      events.add(header.events.get(i).describe(samples.get(i)));
    }
    warn(whole && !header.cutShort);
  }

  private void note(RecordStream record, SampleDecoder decoder, TaskRecords taskRecords) {
    switch (record.type()) {
      case RecordStream.SAMPLE -> decoder.decode(record);
      case RecordStream.MMAP, RecordStream.MMAP2, RecordStream.COMM, RecordStream.FORK ->
          taskRecords.accept(record);
      case RecordStream.LOST -> lostRecords += record.u64(8);
      case RecordStream.LOST_SAMPLES -> lostSamples += record.u64(0);
      case RecordStream.AUXTRACE -> hasHardwareTrace = true;
      default -> header.accept(record);
    }
  }

  private void warn(boolean whole) {
    if (!whole) {
      notices.add(Notice.warning("perf.cutShort").with("file", file.name()));
    }
    // perf 6.1 and later report the same loss in both ways.
    long lost = Unsigned.max(lostRecords, lostSamples);
    if (lost != 0) {
      notices.add(
          Notice.warning("perf.lostRecords")
              .with("count", Long.toUnsignedString(lost))
              .with("file", file.name()));
    }
    if (hasHardwareTrace) {
      notices.add(Notice.warning("perf.hardwareTrace").with("file", file.name()));
    }
  }

  /** False if some of the records break off. */
  private boolean forEachRecord(String step, Monitor monitor, Consumer<RecordStream> consumer) {
    boolean whole = true;
    for (Span span : spans) {
      RecordStream records = recordsOf(span, step, monitor);
      while (records.next()) {
        if (CompressedRecords.isCompressed(records)) {
          RecordStream unpacked = records.nested(new CompressedRecords(records, consumer));
          while (unpacked.next()) {
            consumer.accept(unpacked);
          }
          whole &= !unpacked.isCutShort();
          break;
        }
        consumer.accept(records);
      }
      whole &= !records.isCutShort();
    }
    return whole;
  }

  private RecordStream recordsOf(Span span, String step, Monitor monitor) {
    var bytes =
        new RecordStream.Bytes() {
          private long position = span.start;

          @Override
          public int read(byte[] target, int at, int length) {
            monitor.checkCancelled();
            monitor.progress(step, position, span.end);
            int taken = (int) Math.min(length, span.end - position);
            span.file.readInto(position, target, at, taken, "the records");
            position += taken;
            return taken == 0 ? -1 : taken;
          }
        };
    return new RecordStream(span.file.name(), "", span.start, header.order, bytes);
  }
}
