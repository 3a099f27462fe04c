package dev.hotlens.transform.supplement;

import dev.hotlens.binary.Binary;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.Suffixes;
import dev.hotlens.profile.instr.InstrName;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.sample.SampleFile;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleReader;
import dev.hotlens.profile.sample.SampleSum;
import dev.hotlens.transform.generate.GenerateOptions;
import dev.hotlens.transform.generate.Generated;
import dev.hotlens.transform.generate.Generation;
import dev.hotlens.transform.generate.RecordedBinaries;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The samples from production: sample profiles or perf recordings, which are added up.
 *
 * @param binary the one whose samples to take from a recording; null for all that were trained
 */
public record SampleInputs(
    List<Path> files, @Nullable Path binary, RecordedBinaries.Search search) {
  private static final GenerateOptions OPTIONS = GenerateOptions.DEFAULT.withoutContexts();

  SampleProfile read(InstrProfile training, Consumer<Notice> listener, Monitor monitor) {
    var sum = new SampleSum(Parallel.threads(), monitor);
    List<SampleProfile> generated = new ArrayList<>();
    for (Path path : files) {
      InputFile file = InputFile.open(path);
      if (ProfileFormat.of(file).family() == ProfileFormat.Family.PERF) {
        Recording recording = Recording.open(file, monitor);
        Generated made =
            Generation.of(
                recording, binariesOf(recording, training, listener, monitor), OPTIONS, monitor);
        made.notices().forEach(listener);
        generated.add(made.profile());
        sum.add(Generation.asFile(file.name(), made.profile()), 1);
      } else {
        SampleFile read = SampleReader.read(file, monitor);
        if (files.size() == 1) {
          return read.profile();
        }
        sum.add(read, 1);
      }
    }
    SampleProfile profile = sum.finish();
    // A sum has new thresholds, and those of plain samples must stay by instruction.
    for (SampleProfile each : generated) {
      profile = profile.withThresholdsAtMost(each.summary());
    }
    return profile;
  }

  /** The program and the libraries that have functions of the training profile. */
  private List<Binary> binariesOf(
      Recording recording, InstrProfile training, Consumer<Notice> listener, Monitor monitor) {
    if (binary != null) {
      return List.of(Binary.open(InputFile.open(binary), List.of()));
    }
    var recorded = new RecordedBinaries(recording, search, OPTIONS, monitor);
    Set<String> names =
        training.records().stream()
            .map(record -> Suffixes.stem(InstrName.of(record.name()).linkageName()))
            .filter(name -> !name.equals("main"))
            .collect(Collectors.toSet());
    List<Binary> trained =
        recorded.all().stream()
            .map(RecordedBinaries.Mapped::binary)
            .filter(Objects::nonNull)
            .distinct()
            .filter(
                each ->
                    each.symbols().functions().stream()
                        .anyMatch(symbol -> names.contains(Suffixes.stem(symbol.name()))))
            .toList();
    if (trained.isEmpty()) {
      return List.of(recorded.program());
    }
    recorded.all().stream()
        .filter(each -> each.binary() == null && each.samples() > 0)
        .forEach(each -> listener.accept(recorded.whyMissing(each.file()).notice().asWarning()));
    List<Binary> described = trained.stream().filter(Binary::hasDebugInfo).toList();
    return described.isEmpty() ? trained : described;
  }
}
