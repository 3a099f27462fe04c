package dev.hotlens.heat.sample;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.debug.Declarations;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.heat.Accuracy;
import dev.hotlens.heat.Attribution;
import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.CompiledFiles;
import dev.hotlens.heat.DebugInfos;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.Fingerprint;
import dev.hotlens.heat.FunctionCount;
import dev.hotlens.heat.HeatOptions;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.Losses;
import dev.hotlens.heat.Measure;
import dev.hotlens.heat.OffsetCounts;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.ProfileInfo;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.heat.code.ProgramCode;
import dev.hotlens.heat.drift.CompilerUse;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.RecordIndex;
import dev.hotlens.profile.sample.SampleFile;
import dev.hotlens.profile.sample.SampleFormat;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleReader;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.SampleSum;
import dev.hotlens.profile.sample.Trait;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sample profiles, added up if there are several, on the functions that DWARF declares. */
public final class SampleHeat implements HeatSource, OffsetCounts {
  /** A checkout or a copy writes its files in any order, but within about this time. */
  private static final Duration SAME_AGE = Duration.ofMinutes(1);

  /** One branch stack adds to about this many counts at once, so they are not independent. */
  private static final double COUNTS_PER_BRANCH_STACK = 100;

  /** A sample profile this small is unlikely to come from branch stacks. */
  private static final double FEW_COUNTS = 1000;

  private static final Notice UNKNOWN_FUNCTION = Notice.info("heat.unknownFunction");
  private static final Notice LINE_ZERO = Notice.info("heat.lineZero");
  private static final Notice OTHER_CHECKSUM = Notice.info("heat.probesChanged");

  /** Profiles that have been read, and can be joined to binaries. */
  public record Input(
      SampleProfile profile,
      RecordIndex index,
      List<InputFile> files,
      boolean fromLlvm,
      List<Notice> notices) {
    public static Input read(List<Path> paths, Monitor monitor) {
      List<InputFile> files = paths.stream().map(InputFile::open).toList();
      SampleFile first = SampleReader.read(files.get(0), monitor);
      SampleProfile profile = first.profile();
      var sum = new SampleSum(Parallel.threads(), monitor);
      if (files.size() > 1) {
        sum.add(first, 1);
        files.stream().skip(1).forEach(file -> sum.add(SampleReader.read(file, monitor), 1));
        profile = sum.finish();
      }
      return new Input(
          profile,
          new RecordIndex(profile),
          files,
          first.format() != SampleFormat.GCOV,
          sum.notices());
    }
  }

  private final Samples samples;
  private final SymbolList symbols;
  private final ProfileInfo info;
  private final List<Path> paths;

  public SampleHeat(Input input, DebugInfos debug, HeatOptions options) {
    SampleProfile profile = input.profile();
    List<Notice> notices = new ArrayList<>(input.notices());
    ProbeLines probes = profile.is(Trait.PROBE_BASED) ? new ProbeLines(debug.binaries()) : null;
    if (probes != null && probes.isEmpty()) {
      notices.add(Notice.warning("heat.noProbes").with("profile", input.files().get(0).name()));
    } else if (probes == null) {
      notices.addAll(ageNotices(input.files().get(0), debug));
    }
    notices.addAll(debug.notices());
    var names = new RecordNames(input.index(), profile.is(Trait.MD5_NAMES), debug);
    var rule = new LineRule(isFlowSensitive(profile, debug), input.fromLlvm(), probes);
    samples =
        new Samples(
            profile,
            input.index(),
            names,
            rule,
            new FunctionSums(profile, input.index(), rule),
            debug,
            DeclarationLines.AS_BUILT);
    paths = input.files().stream().map(InputFile::path).toList();
    symbols = new SymbolList(profile.symbolList(), options);
    List<Path> binaries = debug.binaries().stream().map(binary -> binary.file().path()).toList();
    info =
        new ProfileInfo(
            ProfileKind.SAMPLE,
            measureOf(profile),
            profile.summary(),
            profile.summary().totalCount(),
            binaries,
            notices);
  }

  private SampleHeat(SampleHeat other, DeclarationLines lines) {
    Samples built = other.samples;
    samples =
        new Samples(
            built.profile(),
            built.index(),
            built.names(),
            built.rule(),
            built.sums(),
            built.debug(),
            lines);
    symbols = other.symbols;
    info = other.info;
    paths = other.paths;
  }

  private static Measure measureOf(SampleProfile profile) {
    double total = Math.max(1, Unsigned.toDouble(profile.summary().totalCount()));
    double observations = Math.max(total / COUNTS_PER_BRANCH_STACK, Math.min(total, FEW_COUNTS));
    return new Measure(
        Measure.Unit.SAMPLES, Accuracy.SAMPLED, Measure.Counts.SELF, observations, null);
  }

  /** Text has no flag for it, so there the binary tells. */
  private static boolean isFlowSensitive(SampleProfile profile, DebugInfos debug) {
    return profile.is(Trait.FLOW_SENSITIVE)
        || debug.binaries().stream().anyMatch(Binary::hasFlowSensitiveDiscriminators);
  }

  private static List<Notice> ageNotices(InputFile profile, DebugInfos debug) {
    Instant taken = profile.modified().toInstant().plus(SAME_AGE);
    return debug.binaries().stream()
        .map(Binary::file)
        .filter(binary -> binary.modified().toInstant().isAfter(taken))
        .limit(1)
        .map(
            binary ->
                Notice.info("heat.olderThanBinary")
                    .with("profile", String.valueOf(profile.path().getFileName()))
                    .with("binary", String.valueOf(binary.path().getFileName())))
        .toList();
  }

  @Override
  public ProfileInfo info() {
    return info;
  }

  @Override
  public List<RecordedFile> mainFiles() {
    return samples.debug().mainFiles();
  }

  @Override
  public List<RecordedFile> filesNamed(String baseName) {
    return samples.debug().filesNamed(baseName);
  }

  @Override
  public List<RecordedFile> allFiles(Monitor monitor) {
    Parallel.all(
        monitor, () -> samples.sums().whole(monitor), () -> samples.debug().allFiles(monitor));
    return samples.debug().allFiles(monitor);
  }

  /** Whatever lines its functions stand on, none has more than all their hottest together. */
  @Override
  public long lineCeiling(List<RecordedFile> spellings) {
    FunctionSums.Table whole = samples.sums().wholeIfKnown();
    Declarations declared = samples.debug().declaredIn(spellings);
    if (whole == null || !samples.noticesOf(declared).isEmpty()) {
      return Unsigned.MAX;
    }
    long ceiling = 0;
    for (Definition definition : declared.definitions()) {
      for (FunctionName name : samples.names().of(definition, neighbour -> false)) {
        FunctionSum sum = whole.byName().get(name);
        ceiling = Unsigned.saturatingAdd(ceiling, sum == null ? 0 : sum.peak());
      }
    }
    return ceiling;
  }

  @Override
  public FileHeat heatOf(List<RecordedFile> spellings) {
    return new SampleFileHeat(samples, symbols).build(spellings);
  }

  @Override
  public Fingerprint fingerprintOf(List<RecordedFile> spellings) {
    return Fingerprint.of(samples.debug(), spellings);
  }

  /** Probes are placed by the binary's own code, whatever its lines. */
  @Override
  public @Nullable OffsetCounts offsetCounts() {
    return samples.rule().usesProbes() ? null : this;
  }

  @Override
  public List<Path> profiles() {
    return paths;
  }

  @Override
  public Map<Integer, int[]> offsetsIn(List<RecordedFile> spellings) {
    return new SampleFileHeat(samples, symbols).offsets(spellings);
  }

  @Override
  public HeatSource declaredAt(DeclarationLines lines) {
    return new SampleHeat(this, lines);
  }

  @Override
  public CompilerUse compilerUse() {
    return new SampleUse(samples);
  }

  @Override
  public CallGraph callGraph() {
    return new SampleCallGraph(samples);
  }

  @Override
  public Attribution attribution(Monitor monitor) {
    var losses = new Losses();
    Instance.forEach(
        samples.profile().records(),
        instance -> {
          monitor.checkCancelled();
          SampleRecord record = instance.record();
          List<Definition> found = samples.names().definitionsOf(record.name());
          if (found.isEmpty() || samples.rule().isMismatched(record)) {
            losses.lose(
                found.isEmpty() ? UNKNOWN_FUNCTION : OTHER_CHECKSUM,
                record.name().toString(),
                instance.ownCounts());
            return;
          }
          Place declaration = DebugInfos.placeOf(found.get(0));
          for (int i = 0; i < record.bodySize(); i++) {
            if (samples.rule().lineOf(record.name(), declaration.line(), record.location(i)) == 0) {
              losses.lose(LINE_ZERO, found.get(0).function().name(), record.count(i));
            } else {
              losses.place(declaration.file(), record.count(i));
            }
          }
        });
    return losses.build();
  }

  @Override
  public List<FunctionCount> functionCounts(boolean inlinedApart, Monitor monitor) {
    return SampleFunctions.of(samples, inlinedApart, monitor);
  }

  @Override
  public CompiledFiles compiledFiles() {
    return samples.debug().compiledFiles();
  }

  @Override
  public List<ProgramCode> code() {
    return samples.debug().binaries().stream().map(ProgramCode::of).toList();
  }
}
