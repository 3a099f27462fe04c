package dev.hotlens.profile.perf;

import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The text that {@code perf script} prints. It is in time order, so line numbers serve as times.
 */
final class PerfScript implements SampleSource {
  private static final String UNNAMED_EVENT = "samples";

  private static final class Seen {
    final int index;
    long samples;
    boolean callChains;
    boolean branchStacks;

    Seen(int index) {
      this.index = index;
    }
  }

  private final InputFile file;
  private final FileTable table;
  private final Tasks tasks = new Tasks();
  private final Map<String, Seen> seen = new LinkedHashMap<>();
  private final List<Event> events = new ArrayList<>();
  private final List<Notice> notices = new ArrayList<>();
  private final List<MappedFile> files;

  /** Some releases of perf, 6.1 among them, print a call chain as offsets in the files. */
  private boolean chainsHoldOffsets;

  PerfScript(InputFile file, long maxBytes, Monitor monitor) {
    this.file = file;
    this.table = new FileTable(file.name());
    var text = new ScriptSamples(file, new FirstPass());
    text.read(maxBytes, "Reading mappings", monitor);
    files = table.files();
    seen.forEach(
        (name, event) ->
            events.add(
                new Event(
                    name,
                    event.samples,
                    event.callChains ? Event.Callers.GIVEN : Event.Callers.NONE,
                    event.branchStacks,
                    0)));
    if (text.faultyLines != 0) {

      notices.add(
          Notice.warning("perf.badScriptLines")
              .with("file", file.name())
              .with("line", text.firstFaultyLine)
              .with("count", text.faultyLines));
    }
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
  public RecordedSystem system() {
    return new RecordedSystem("", "", table.kernelBases(), new TreeSet<>());
  }

  @Override
  public int pieces() {
    return 1;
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
  public IntConsumer newReader(Predicate<Sample> wanted, Consumer<Sample> sink, Monitor monitor) {
    return piece -> read(wanted, sink, monitor);
  }

  private void read(Predicate<Sample> wanted, Consumer<Sample> sink, Monitor monitor) {
    var locator = new Locator(tasks);
    var sample = new Sample(locator);
    ScriptSamples.Listener listener =
        text -> {
          sample.event = eventOf(text).index;
          sample.pid = processOf(text);
          sample.tid = text.tid;
          sample.time = text.lineNumber - 1;
          sample.period = text.period;
          sample.count = text.count;
          if (wanted.test(sample)) {
            enter(locator, sample.pid, sample.time);
            fillAddresses(sample, text, locator);
            sink.accept(sample);
          }
        };
    new ScriptSamples(file, listener).read(Long.MAX_VALUE, "Reading samples", monitor);
  }

  private void fillAddresses(Sample sample, ScriptSamples text, Locator locator) {
    sample.clearAddresses();
    boolean inKernel = false;
    for (int i = 0; i < text.frames.size(); i++) {
      long address = text.frames.get(i);
      long location = locate(address, text.frameFiles.get(i), text.hasChain, locator);
      if (inKernel && address >= 0) {
        sample.addInterruptedFrame(location);
      } else {
        sample.addFrame(location);
      }
      inKernel = address < 0;
    }
    for (int i = 0; i < text.branches.size(); i += 2) {
      sample.addBranch(
          locator.locate(text.branches.get(i)), locator.locate(text.branches.get(i + 1)));
    }
  }

  private long locate(long address, @Nullable String name, boolean inChain, Locator locator) {
    int named = name == null ? Location.UNMAPPED : table.find(ScriptTaskEvents.decode(name));
    MappedFile mapped = files.get(named);
    boolean asPrinted =
        !mapped.isPlaced() || (inChain && chainsHoldOffsets && mapped.anchor() == null);
    return named != Location.UNMAPPED && asPrinted
        ? Location.of(named, address)
        : locator.locate(address);
  }

  /** Without its fork event, a process is taken to have every mapping that was printed. */
  private void enter(Locator locator, int pid, long time) {
    locator.enter(tasks.space(pid, time).isEmpty() ? Tasks.UNNAMED : pid, time);
  }

  private int processOf(ScriptSamples text) {
    return text.pid == Tasks.UNNAMED ? tasks.processOf(text.tid) : text.pid;
  }

  private Seen eventOf(ScriptSamples text) {
    String name = Objects.requireNonNullElse(text.event, UNNAMED_EVENT);
    return seen.computeIfAbsent(name, unused -> new Seen(seen.size()));
  }

  private final class FirstPass implements ScriptSamples.Listener {
    private final ScriptTaskEvents taskEvents = new ScriptTaskEvents(table, tasks);
    private final Locator locator = new Locator(tasks);

    @Override
    public boolean taskEvent(String line, long number) {
      return taskEvents.accept(line, number);
    }

    @Override
    public void sample(ScriptSamples text) {
      Seen event = eventOf(text);
      event.samples = Unsigned.saturatingAdd(event.samples, text.count);
      event.callChains |= text.hasChain;
      event.branchStacks |= !text.branches.isEmpty();
      enter(locator, processOf(text), text.lineNumber);
      for (int i = 0; i < text.frames.size(); i++) {
        String name = text.frameFiles.get(i);
        if (name != null) {
          table.addUnplaced(ScriptTaskEvents.decode(name));
          chainsHoldOffsets |=
              name.startsWith("/")
                  && table.isPlaced(ScriptTaskEvents.decode(name))
                  && Location.file(locator.locate(text.frames.get(i))) == Location.UNMAPPED;
        }
      }
    }
  }
}
