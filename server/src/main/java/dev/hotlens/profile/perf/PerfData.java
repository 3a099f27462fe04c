package dev.hotlens.profile.perf;

import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** perf's own format, in its file, pipe and folder forms. */
final class PerfData implements SampleSource {
  /** Large enough that starting on a piece costs nothing, and small enough to share out evenly. */
  private static final int PIECE_BYTES = 4 << 20;

  /** A run of records. */
  private record Span(InputFile file, long start, long end) {}

  private final InputFile file;
  private final PerfHeader header;
  private final List<Span> spans = new ArrayList<>();
  private final Tasks tasks = new Tasks();
  private final TaskRecords taskRecords;
  private final DeferredChains deferred = new DeferredChains();

  /** The spans, cut between records; none if the records can only be read from the start. */
  private final List<Span> pieces = new ArrayList<>();

  private final List<Event> events = new ArrayList<>();
  private final List<Notice> notices = new ArrayList<>();
  private List<MappedFile> files = List.of();
  private long lostRecords;
  private long lostSamples;
  private boolean hasHardwareTrace;
  private boolean compressed;

  /** The first record from this position on starts a new piece. */
  private long pieceLimit;

  private PerfData(InputFile file, PerfHeader header) {
    this.file = file;
    this.header = header;
    this.taskRecords = new TaskRecords(header, tasks);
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
  public RecordedSystem system() {
    return new RecordedSystem(
        header.architecture,
        header.kernelRelease,
        header.files.kernelBases(),
        taskRecords.stackEnds);
  }

  @Override
  public OptionalDouble elapsedSeconds() {
    return taskRecords.elapsedSeconds();
  }

  @Override
  public int pieces() {
    return Math.max(1, pieces.size());
  }

  @Override
  public IntConsumer newReader(Predicate<Sample> wanted, Consumer<Sample> sink, Monitor monitor) {
    var decoder = new SampleDecoder(header.events, tasks, deferred, wanted, sink);
    Consumer<RecordStream> samples =
        record -> {
          if (record.type() == RecordStream.SAMPLE) {
            decoder.decode(record);
          }
        };
    byte[] buffer = RecordStream.newBuffer();
    return piece -> {
      for (Span span : pieces.isEmpty() ? spans : List.of(pieces.get(piece))) {
        forEachRecord(recordsOf(span, buffer, "Reading samples", monitor), samples);
      }
    };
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
    Predicate<Sample> countOnly =
        sample -> {
          count(sample.event);
          return false;
        };
    var decoder = new SampleDecoder(header.events, tasks, deferred, countOnly, sample -> {});
    byte[] buffer = RecordStream.newBuffer();
    boolean whole = true;
    for (Span span : spans) {
      pieces.add(span);
      pieceLimit = span.start + PIECE_BYTES;
      RecordStream records = recordsOf(span, buffer, "Reading mappings", monitor);
      whole &= forEachRecord(records, record -> note(record, decoder));
    }
    // Without times, samples go by their records' numbers, which count from the start.
    if (compressed || header.events.readsCounters() || !header.events.isTimed()) {
      pieces.clear();
    }
    taskRecords.applyAll();
    files = header.files.files();
    for (int i = 0; i < header.events.size(); i++) {
      events.add(header.events.get(i).describe());
    }
    warn(whole && !header.cutShort);
  }

  private void note(RecordStream record, SampleDecoder decoder) {
    if (record.position() >= pieceLimit || record.isUnpacked()) {
      startPiece(record);
    }
    if (record.type() != RecordStream.SAMPLE) {
      noteOther(record);
    } else if (header.events.readsCounters()) {
      decoder.decode(record);
    } else {
      count(header.events.indexOfSample(record));
    }
  }

  private void count(int event) {
    header.events.get(event).samples++;
  }

  private void startPiece(RecordStream record) {
    compressed |= record.isUnpacked();
    Span last = pieces.get(pieces.size() - 1);
    if (!compressed) {
      pieceLimit = record.position() + PIECE_BYTES;
      pieces.set(pieces.size() - 1, new Span(last.file, last.start, record.position()));
      pieces.add(new Span(last.file, record.position(), last.end));
    }
  }

  private void noteOther(RecordStream record) {
    switch (record.type()) {
      case RecordStream.DEFERRED_CHAIN -> deferred.add(record, header.events);
      case RecordStream.MMAP,
          RecordStream.MMAP2,
          RecordStream.COMM,
          RecordStream.FORK,
          RecordStream.EXIT ->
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
  private static boolean forEachRecord(RecordStream records, Consumer<RecordStream> consumer) {
    while (records.next()) {
      if (CompressedRecords.isCompressed(records)) {
        RecordStream unpacked = records.nested(new CompressedRecords(records, consumer));
        while (unpacked.next()) {
          consumer.accept(unpacked);
        }
        return !unpacked.isCutShort() && !records.isCutShort();
      }
      consumer.accept(records);
    }
    return !records.isCutShort();
  }

  private RecordStream recordsOf(Span span, byte[] buffer, String step, Monitor monitor) {
    var bytes =
        new RecordStream.Bytes() {
          private long position = span.start;

          @Override
          public int read(byte[] target, int at, int length) {
            monitor.checkCancelled();
            monitor.progress(step, position, span.file.size());
            int taken = (int) Math.min(length, span.end - position);
            span.file.readInto(position, target, at, taken, "the records");
            position += taken;
            return taken == 0 ? -1 : taken;
          }
        };
    return new RecordStream(span.file.name(), "", span.start, header.order, bytes, buffer);
  }
}
