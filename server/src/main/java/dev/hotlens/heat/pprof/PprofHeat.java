package dev.hotlens.heat.pprof;

import dev.hotlens.heat.Attribution;
import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.Fingerprint;
import dev.hotlens.heat.Losses;
import dev.hotlens.heat.ProfileInfo;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.heat.stacks.CodeModule;
import dev.hotlens.heat.stacks.StackCounts;
import dev.hotlens.heat.stacks.StackHeat;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.profile.perf.Selection;
import dev.hotlens.profile.pprof.PprofProfile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** The self and total counts of pprof profiles, which are added up if there are several. */
public final class PprofHeat implements StackHeat {
  private final List<Path> paths;
  private final ProfileFunctions functions;
  private final Map<String, CodeModule> modules = new TreeMap<>();
  private final StackCounts stacks;
  private final ProfileInfo info;

  /** The selection's event is the sample type. */
  public PprofHeat(List<InputFile> files, Selection selection, Monitor monitor) {
    paths = files.stream().map(InputFile::path).toList();
    List<PprofProfile> profiles =
        files.stream().map(file -> PprofProfile.read(file, monitor)).toList();
    PprofProfile first = profiles.get(0);
    SampleType type = SampleType.of(first, selection.event());
    functions = new ProfileFunctions(profiles);
    stacks =
        new StackCounts(
            profiles.stream()
                .map(each -> new PprofStacks(each, type.in(each), functions, modules))
                .toList(),
            StackCounts.DEFAULT_ROOM,
            monitor);

    List<Notice> notices = new ArrayList<>();
    UnaryOperator<Notice> about =
        notice ->
            notice
                .with("file", first.name())
                .with("type", type.weighed().type())
                .with("others", SampleType.names(type.others()));
    if (stacks.whole().samples() <= 0) {
      throw new BadInputException(
          about.apply(
              type.others().isEmpty()
                  ? Notice.error("pprof.noSamples")
                  : Notice.error("pprof.noneOfType")));
    }
    if (stacks.files().isEmpty()) {
      Notice cause = about.apply(Notice.error("pprof.noLines"));
      if (functions.isEmpty()) {
        throw new BadInputException(cause);
      }
      notices.add(StackHeat.symbolsOnly(cause));
    }
    if (selection.event() == null && !type.others().isEmpty()) {
      notices.add(about.apply(Notice.info("pprof.severalTypes")));
    }
    if (!selection.processes().isEmpty() || !selection.threads().isEmpty()) {
      notices.add(about.apply(Notice.warning("pprof.noTasks")));
    }
    info =
        new ProfileInfo(
            ProfileKind.PPROF,
            type.measure(stacks.whole()),
            null,
            stacks.whole().samples(),
            List.of(),
            List.copyOf(notices));
  }

  @Override
  public ProfileInfo info() {
    return info;
  }

  @Override
  public List<RecordedFile> mainFiles() {
    return functions.files();
  }

  @Override
  public List<RecordedFile> filesNamed(String baseName) {
    return functions.files().stream().filter(file -> file.baseName().equals(baseName)).toList();
  }

  @Override
  public List<RecordedFile> allFiles(Monitor monitor) {
    return stacks.files();
  }

  @Override
  public FileHeat heatOf(List<RecordedFile> spellings) {
    return stacks.heatOfFunctions(spellings, functions.declaredIn(spellings));
  }

  @Override
  public Fingerprint fingerprintOf(List<RecordedFile> spellings) {
    return functions.fingerprintOf(spellings);
  }

  @Override
  public Attribution attribution(Monitor monitor) {
    var losses = new Losses();
    for (CodeModule module : modules.values()) {
      stacks.samplesByFile(module).forEach(share -> losses.place(share.file(), share.count()));
      stacks
          .samplesWithoutLine(module)
          .forEach(
              item -> losses.lose(Notice.info("pprof.withoutLine"), item.name(), item.count()));
    }
    return losses.build();
  }

  @Override
  public CallGraph callGraph() {
    return stacks.callGraph();
  }

  @Override
  public StackCounts stacks() {
    return stacks;
  }

  /** The profile is all that tells when its program was built. */
  @Override
  public List<Path> buildFiles() {
    return paths;
  }

  @Override
  public boolean servesLlvm() {
    return false;
  }
}
