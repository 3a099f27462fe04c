package dev.hotlens.profile.perf;

import static java.util.stream.Collectors.joining;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.ProfileFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A perf.data file or the text of {@code perf script}. perf writes each CPU's records in turn, so a
 * sample may come before the mapping that explains it. Opening therefore gathers the mappings in a
 * pass of its own, and samples are streamed afterwards, as often as needed and from any thread.
 */
public final class Recording {
  private static final int PEEK_BYTES = 2 << 20;
  private static final int LISTED_BINARIES = 3;

  private final InputFile file;
  private final SampleSource source;

  private Recording(InputFile file, SampleSource source) {
    this.file = file;
    this.source = source;
  }

  /**
   * The file to open for a path that the user gave. With {@code --threads} or {@code --kcore}, perf
   * writes a folder, whose file "data" describes the rest. Any other path is returned as it is.
   */
  public static Path mainFileOf(Path path) {
    Path data = path.resolve("data");
    return ProfileFormat.discover(data) == ProfileFormat.PERF_DATA ? data : path;
  }

  public static Recording open(InputFile file, Monitor monitor) {
    SampleSource source =
        isText(file) ? new PerfScript(file, Long.MAX_VALUE, monitor) : PerfData.scan(file, monitor);
    return new Recording(file, source);
  }

  /**
   * The executables and libraries, and the kernel, that have samples or may have. Reads the table
   * of build ids or, where perf wrote none, the mappings in the first few megabytes.
   */
  public static List<MappedFile> binaries(InputFile file) {
    List<MappedFile> files =
        isText(file)
            ? new PerfScript(file, PEEK_BYTES, Monitor.NONE).files()
            : PerfData.peekFiles(file, PEEK_BYTES);
    return files.stream().filter(MappedFile::isBinary).toList();
  }

  private static boolean isText(InputFile file) {
    ProfileFormat format = ProfileFormat.of(file);
    if (format.family() != ProfileFormat.Family.PERF) {
      throw format.mismatch(file.name(), "a perf recording");
    }
    return format == ProfileFormat.PERF_SCRIPT;
  }

  public InputFile file() {
    return file;
  }

  /** Those that have samples. */
  public List<Event> events() {
    return source.events().stream().filter(event -> event.samples() != 0).toList();
  }

  /** Indexed by {@link Location#file}. */
  public List<MappedFile> files() {
    return source.files();
  }

  /** What is amiss with the file, and which event the selection takes if there are several. */
  public List<Notice> notices(Selection selection) {
    List<Notice> notices = new ArrayList<>(source.notices());
    if (selection.event() == null && EventChoice.all(source.events()).size() > 1) {

      notices.add(
          Notice.info("perf.severalEvents")
              .with("file", file.name())
              .with("events", eventNames())
              .with("event", event(null).name()));
    }
    return notices;
  }

  /** The event to show; those that a processor has for each kind of core are added up. */
  public Event event(@Nullable String name) {
    return choose(name).event();
  }

  /** From the first exec to the last exit; empty if the recording lacks either, or has no times. */
  public OptionalDouble elapsedSeconds() {
    return source.elapsedSeconds();
  }

  public RecordedSystem system() {
    return source.system();
  }

  /** How many runs of samples there are that several threads can read at once. */
  public int pieces() {
    return source.pieces();
  }

  /**
   * The mapped files that a binary is: by build id or, where none was recorded, by name. Of several
   * files of its name, one at its very path excludes the others.
   */
  public List<MappedFile> filesOf(Path binary, @Nullable String buildId) {
    List<MappedFile> sure = new ArrayList<>();
    List<MappedFile> alike = new ArrayList<>();
    String path = binary.toAbsolutePath().normalize().toString();
    for (MappedFile mapped : files()) {
      if (mapped.buildId() == null ? mapped.path().equals(path) : mapped.hasBuildId(buildId)) {
        sure.add(mapped);
      } else if (mapped.buildId() == null && mapped.isNamedLike(binary)) {
        alike.add(mapped);
      }
    }
    return sure.isEmpty() ? alike : sure;
  }

  /** The error for a binary that is none of the mapped files. */
  public BadInputException refusalOf(Path binary, @Nullable String buildId) {
    for (MappedFile mapped : files()) {
      if (mapped.isNamedLike(binary)) {
        return mapped.rebuilt(binary, buildId, file.path());
      }
    }
    String others =
        files().stream()
            .filter(MappedFile::isBinary)
            .sorted(Comparator.comparing(MappedFile::isSystem))
            .limit(LISTED_BINARIES)
            .map(mapped -> mapped.baseName() + " (" + MappedFile.describe(mapped.buildId()) + ")")
            .collect(joining(", "));
    return new BadInputException(
        binary.toString(),
        "it has %s, and %s maps no such file%s"
            .formatted(
                MappedFile.describe(buildId),
                file.name(),
                others.isEmpty() ? "" : " but " + others),
        "Name the binary that was recorded, under its recorded name if it has no build id");
  }

  public void read(Selection selection, Consumer<Sample> sink, Monitor monitor) {
    IntConsumer reader = newReader(selection, sink, monitor);
    for (int piece = 0; piece < pieces(); piece++) {
      reader.accept(piece);
    }
  }

  /**
   * Makes a reader, for one thread, of the {@linkplain #pieces pieces} whose numbers it is given.
   */
  public IntConsumer newReader(Selection selection, Consumer<Sample> sink, Monitor monitor) {
    return source.newReader(filter(selection), sink, monitor);
  }

  private Predicate<Sample> filter(Selection selection) {
    BitSet events = choose(selection.event()).indexes();
    var processes = new TaskFilter(source.tasks(), selection.processes());
    var threads = new TaskFilter(source.tasks(), selection.threads());
    int presumedPid = processes.presumed();
    return sample -> {
      sample.pid = sample.pid == Tasks.UNNAMED ? presumedPid : sample.pid;
      return events.get(sample.event)
          && processes.keeps(sample.pid, sample.time)
          && threads.keeps(sample.tid, sample.time);
    };
  }

  String nameOf(int task, long time) {
    return source.tasks().nameOf(task, time);
  }

  private EventChoice choose(@Nullable String name) {
    EventChoice choice = EventChoice.find(source.events(), name);
    if (choice != null) {
      return choice;
    }
    throw events().isEmpty()
        ? noSamples()
        : new BadInputException(
            file.name(), "it has no samples of the event " + name, "Choose one of " + eventNames());
  }

  private BadInputException noSamples() {
    return new BadInputException(
        Notice.error("perf.noSamples").with("file", file.name()).with("causes", source.notices()));
  }

  private String eventNames() {
    return EventChoice.all(source.events()).stream()
        .map(choice -> choice.event().name())
        .collect(joining(", "));
  }
}
