package dev.hotlens.heat.perf;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.heat.Attribution;
import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.CompiledFiles;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.Fingerprint;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.heat.Measure;
import dev.hotlens.heat.ProfileInfo;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.heat.code.ProgramCode;
import dev.hotlens.heat.stacks.StackCounts;
import dev.hotlens.heat.stacks.StackHeat;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.perf.Event;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.perf.Selection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The self and total counts of perf recordings, which are added up if there are several. */
public final class PerfHeat implements StackHeat {
  private final BinaryFinder finder;
  private final StackCounts stacks;
  private final List<DebugInfo> debugInfos = new ArrayList<>();
  private final ProfileInfo info;
  private final AddressSamples addresses;

  /**
   * Reads the recordings and resolves their stacks.
   *
   * @param binaries to prefer; the others are found from the recordings
   */
  public static PerfHeat load(
      List<Path> recordings, List<Path> binaries, HeatOptions options, Monitor monitor) {
    List<Recording> opened = new ArrayList<>();
    for (Path recording : recordings) {
      opened.add(Recording.open(InputFile.open(recording), monitor));
    }
    return new PerfHeat(opened, binaries, options, StackCounts.DEFAULT_ROOM, monitor);
  }

  PerfHeat(
      List<Recording> recordings,
      List<Path> binaries,
      HeatOptions options,
      int roomForStacks,
      Monitor monitor) {
    finder = new BinaryFinder(recordings, binaries, options);
    Recording first = recordings.get(0);
    Selection asked = options.selection();
    // Unlike events must not be added up, so the first recording decides for all.
    var selection =
        new Selection(first.event(asked.event()).name(), asked.processes(), asked.threads());
    addresses = new AddressSamples(recordings, selection, finder);
    List<Notice> notices = new ArrayList<>(first.notices(asked));
    recordings.forEach(recording -> notices.addAll(recording.notices(selection)));
    stacks = count(recordings, selection, roomForStacks, notices, monitor);
    if (stacks.whole().samples() == 0) {
      throw selection.leavesNothingOf(first.file().name());
    }
    var explainer = new BinaryNotices(finder, stacks);
    if (stacks.files().isEmpty()) {
      BadInputException cause = explainer.nothingToShow(first.file().name());
      if (!explainer.hasSymbolsOfProgram()) {
        throw cause;
      }
      notices.add(StackHeat.symbolsOnly(cause.notice()));
    } else {
      notices.addAll(explainer.all());
    }
    info =
        new ProfileInfo(
            ProfileKind.PERF,
            Measure.ofStacks(stacks.whole().samples(), worthOf(first.event(selection.event()))),
            null,
            stacks.whole().samples(),
            collectBinaries(),
            List.copyOf(new LinkedHashSet<>(notices)));
  }

  @Override
  public ProfileInfo info() {
    return info;
  }

  @Override
  public List<RecordedFile> mainFiles() {
    return filesOf(DebugInfo::mainFiles);
  }

  @Override
  public List<RecordedFile> filesNamed(String baseName) {
    return filesOf(debugInfo -> debugInfo.filesNamed(baseName));
  }

  /** Only those that a stack holds: a recording says nothing of the others. */
  @Override
  public List<RecordedFile> allFiles(Monitor monitor) {
    return stacks.files();
  }

  @Override
  public FileHeat heatOf(List<RecordedFile> spellings) {
    return stacks.heatOf(spellings, debugInfos);
  }

  @Override
  public Attribution attribution(Monitor monitor) {
    return PerfAttribution.of(stacks, finder.all());
  }

  @Override
  public CompiledFiles compiledFiles() {
    return new CompiledFiles(debugInfos);
  }

  @Override
  public CallGraph callGraph() {
    return stacks.callGraph();
  }

  @Override
  public StackCounts stacks() {
    return stacks;
  }

  /** Whether stacks are mostly broken shows only once they are read; those are then read again. */
  private StackCounts count(
      List<Recording> recordings,
      Selection selection,
      int room,
      List<Notice> notices,
      Monitor monitor) {
    List<RecordingStacks> sources = new ArrayList<>();
    recordings.forEach(
        recording -> sources.add(new RecordingStacks(recording, selection, finder, true)));
    var counts = new StackCounts(sources, room, monitor);
    boolean spoilt =
        sources.stream()
            .map(RecordingStacks::findings)
            .anyMatch(found -> found.framePointers().spoilsTotals(found.samples()));
    sources.forEach(source -> notices.addAll(StackNotices.of(source, spoilt)));
    if (!spoilt) {
      return counts;
    }
    return new StackCounts(
        recordings.stream()
            .map(recording -> new RecordingStacks(recording, selection, finder, false))
            .toList(),
        room,
        monitor);
  }

  /** The periods of perf's two software clocks are nanoseconds. */
  private Measure.Worth worthOf(Event event) {
    boolean isTime = event.isKindOf("cpu-clock") || event.isKindOf("task-clock");
    double period = stacks.whole().events() / stacks.whole().samples();
    return new Measure.Worth(event.name(), isTime ? period / 1e9 : period, isTime);
  }

  private List<Path> collectBinaries() {
    Set<Path> paths = new LinkedHashSet<>();
    for (MappedBinary mapped : finder.all()) {
      if (mapped.debugInfo != null) {
        debugInfos.add(mapped.debugInfo);
        for (Binary binary : mapped.binaries) {
          paths.add(binary.file().path());
        }
      }
    }
    return List.copyOf(paths);
  }

  private List<RecordedFile> filesOf(Function<DebugInfo, List<SourceFile>> query) {
    Set<SourceFile> files = new LinkedHashSet<>();
    for (DebugInfo debugInfo : debugInfos) {
      files.addAll(query.apply(debugInfo));
    }
    return files.stream().map(DebugInfos::recorded).toList();
  }

  @Override
  public List<Path> programs() {
    return finder.all().stream()
        .filter(mapped -> mapped.debugInfo != null)
        .flatMap(mapped -> finder.pathsToShow(mapped).stream())
        .distinct()
        .toList();
  }

  @Override
  public boolean isRecording() {
    return true;
  }

  @Override
  public Fingerprint fingerprintOf(List<RecordedFile> spellings) {
    return Fingerprint.of(debugInfos, spellings);
  }

  @Override
  public List<ProgramCode> code() {
    return addresses.code();
  }
}
