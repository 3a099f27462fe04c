package dev.hotlens.lsp;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.heat.BinaryCorrelator;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Destination;
import dev.hotlens.io.Environment;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.instr.Correlator;
import dev.hotlens.profile.instr.InstrSum;
import dev.hotlens.profile.sample.SampleFormat;
import dev.hotlens.profile.sample.SampleWriter;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.GenerateParams;
import dev.hotlens.protocol.MergeParams;
import dev.hotlens.protocol.Outcome;
import dev.hotlens.protocol.Supplement;
import dev.hotlens.report.SupplementTable;
import dev.hotlens.report.notices.Notes;
import dev.hotlens.transform.generate.GenerateOptions;
import dev.hotlens.transform.generate.Generated;
import dev.hotlens.transform.generate.Generator;
import dev.hotlens.transform.instr.InstrOutput;
import dev.hotlens.transform.merge.InstrMerger;
import dev.hotlens.transform.merge.Merge;
import dev.hotlens.transform.merge.MergeInput;
import dev.hotlens.transform.merge.SampleMerger;
import dev.hotlens.transform.sample.SampleMergeOptions;
import dev.hotlens.transform.supplement.SupplementOptions;
import dev.hotlens.transform.supplement.SupplementPlan;
import dev.hotlens.workspace.load.LoadedProfile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commands that write a profile. */
record ProfileTasks(Client client, Environment environment) {
  void register(CommandRouter commands) {
    commands.on(
        Commands.MERGE, "merging", (params, request, monitor) -> merge(params, request, monitor));
    commands.on(
        Commands.SUPPLEMENT,
        "supplementing",
        (params, request, monitor) -> supplement(params, request, monitor));
    commands.on(
        Commands.GENERATE, "generating", (params, request, monitor) -> generate(params, monitor));
  }

  private Outcome merge(MergeParams params, RequestContext request, Monitor monitor) {
    if (params.inputs().isEmpty()
        || params.inputs().stream().anyMatch(input -> requireNonNullElse(input.weight(), 1L) < 1)) {
      throw Params.invalid("a merge needs at least one input, and weights of at least 1");
    }
    Destination output = destination(params.output(), params.overwrite());
    List<MergeInput> inputs =
        params.inputs().stream()
            .map(
                input ->
                    new MergeInput(
                        Uris.require(input.uri()), requireNonNullElse(input.weight(), 1L)))
            .toList();
    List<Notice> notices = new ArrayList<>();
    var merge =
        new Merge(
            inputs,
            Boolean.TRUE.equals(params.lenient()) ? Merge.FailureMode.ALL : Merge.FailureMode.ANY,
            false,
            notices::add,
            monitor);
    int llvmVersion = requireNonNullElse(params.llvmVersion(), 0);
    Merge.Sum sum =
        merge.family() == ProfileFormat.Family.SAMPLE
            ? new SampleMerger(SampleMergeOptions.plain(llvmVersion), Parallel.threads(), monitor)
            : new InstrMerger(
                new InstrMerger.Options(
                    new InstrOutput(false, llvmVersion),
                    false,
                    null,
                    correlator(request, monitor),
                    InstrSum.TraceLimits.DEFAULT),
                Parallel.threads(),
                monitor);
    return outcome(params.output(), merge.run(sum, output), notices);
  }

  private Supplement supplement(Supplement.Params params, RequestContext request, Monitor monitor) {
    SupplementOptions.Strategy strategy =
        SupplementOptions.Strategy.named(requireNonNullElse(params.strategy(), "llvm"));
    double factor = requireNonNullElse(params.scaleFactor(), 1.0);
    if (strategy == null || !SupplementOptions.isScaleFactor(factor)) {
      throw Params.invalid("\"strategy\" must be llvm or entry-count, and \"scaleFactor\" above 0");
    }
    var options =
        new SupplementOptions(
            strategy,
            factor,
            false,
            SupplementOptions.DEFAULT_MIN_COUNTERS,
            SupplementOptions.DEFAULT_ZERO_SHARE,
            0,
            new InstrOutput(false, requireNonNullElse(params.llvmVersion(), 0)));
    Path samples = Uris.require(params.samples());
    Path recorded =
        loaded(request)
            .filter(
                profile ->
                    profile.source().isRecording()
                        && profile.paths().contains(samples)
                        && profile.binaries().size() == 1)
            .map(profile -> profile.binaries().get(0))
            .findFirst()
            .orElse(null);
    Path training = Uris.require(params.profile());
    var plan =
        SupplementPlan.of(
            training,
            samples,
            recorded,
            correlator(request, monitor),
            options,
            environment,
            monitor);
    Outcome outcome = null;
    if (params.output() != null) {
      List<Notice> notices = new ArrayList<>(SupplementTable.leftAlone(plan));
      outcome =
          outcome(
              params.output(),
              plan.write(destination(params.output(), params.overwrite()), notices::add, monitor),
              notices);
    }
    List<Notice> notices = new ArrayList<>(plan.notices());
    if (loaded(request)
        .anyMatch(profile -> profile.paths().size() > 1 && profile.paths().contains(training))) {
      notices.add(
          Notice.warning("supplement.onlyOneRun")
              .with("training", String.valueOf(training.getFileName())));
    }
    return new Supplement(SupplementTable.rows(plan), plan.changed(), Notes.of(notices), outcome);
  }

  private Outcome generate(GenerateParams params, Monitor monitor) {
    Destination output = destination(params.output(), params.overwrite());
    Generated generated =
        Generator.run(
            InputFile.open(Uris.require(params.recording())),
            Uris.require(params.binary()),
            GenerateOptions.DEFAULT,
            environment,
            monitor);
    List<Notice> notices = new ArrayList<>();
    return outcome(
        params.output(),
        generated.write(new SampleWriter(SampleFormat.EXTBINARY), output, notices::add, monitor),
        notices);
  }

  private static Stream<LoadedProfile> loaded(RequestContext request) {
    return request.folders().stream().flatMap(folder -> folder.snapshot().profiles().stream());
  }

  private static Correlator correlator(RequestContext request, Monitor monitor) {
    return BinaryCorrelator.of(
        loaded(request).flatMap(profile -> profile.binaries().stream()).distinct().toList(),
        monitor);
  }

  private static Destination destination(String uri, @Nullable Boolean overwrite) {
    Path file = Uris.require(uri);
    if (!Boolean.TRUE.equals(overwrite) && Files.exists(file)) {
      throw new BadInputException(
          file.toString(), "it exists already", "Remove it, choose another name, or set overwrite");
    }
    return Destination.file(file);
  }

  /** Other editors drop a command's result, so they are told. */
  private Outcome outcome(String output, String summary, List<Notice> notices) {
    if (!client.hasExtension()) {
      notices.forEach(
          notice -> {
            client.log(notice);
            if (notice.severity() != Notice.Severity.INFO) {
              client.show(notice);
            }
          });
      client.show(Notice.plain(summary));
    }
    return new Outcome(output, summary + ".", Notes.of(notices));
  }
}
