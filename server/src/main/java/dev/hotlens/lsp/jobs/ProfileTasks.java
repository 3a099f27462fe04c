package dev.hotlens.lsp.jobs;

import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.drift.ReplayGaps;
import dev.hotlens.binary.Binary;
import dev.hotlens.heat.BinaryCorrelator;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Destination;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Parallel;
import dev.hotlens.lsp.features.SupplementInputs;
import dev.hotlens.lsp.rpc.Client;
import dev.hotlens.lsp.rpc.Dispatcher;
import dev.hotlens.lsp.rpc.Params;
import dev.hotlens.lsp.rpc.Threads;
import dev.hotlens.lsp.rpc.Uris;
import dev.hotlens.lsp.session.Folder;
import dev.hotlens.lsp.session.RequestContext;
import dev.hotlens.lsp.session.Session;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.instr.Correlator;
import dev.hotlens.profile.instr.InstrSum;
import dev.hotlens.profile.perf.Recording;
import dev.hotlens.profile.sample.SampleFormat;
import dev.hotlens.profile.sample.SampleWriter;
import dev.hotlens.protocol.Candidates;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.FileParams;
import dev.hotlens.protocol.GenerateParams;
import dev.hotlens.protocol.MergeParams;
import dev.hotlens.protocol.Outcome;
import dev.hotlens.protocol.Requests;
import dev.hotlens.protocol.Supplement;
import dev.hotlens.report.SupplementTable;
import dev.hotlens.report.format.Headline;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.report.notices.Notes;
import dev.hotlens.transform.SparedFiles;
import dev.hotlens.transform.generate.GenerateOptions;
import dev.hotlens.transform.generate.Generated;
import dev.hotlens.transform.generate.Generation;
import dev.hotlens.transform.generate.Generator;
import dev.hotlens.transform.generate.RecordedBinaries;
import dev.hotlens.transform.instr.InstrOutput;
import dev.hotlens.transform.merge.InstrMerger;
import dev.hotlens.transform.merge.Merge;
import dev.hotlens.transform.merge.MergeInput;
import dev.hotlens.transform.merge.SampleMerger;
import dev.hotlens.transform.sample.SampleMergeOptions;
import dev.hotlens.transform.supplement.SampleInputs;
import dev.hotlens.transform.supplement.SupplementOptions;
import dev.hotlens.transform.supplement.SupplementPlan;
import dev.hotlens.workspace.load.Discovery;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commands that write a profile, or run the compiler. */
public record ProfileTasks(Session session) {
  public void register(CommandRouter commands, Dispatcher dispatcher) {
    commands.on(
        Commands.MERGE, "merging", (params, request, monitor) -> merge(params, request, monitor));
    commands.on(
        Commands.SUPPLEMENT,
        "supplementing",
        (params, request, monitor) -> supplement(params, request, monitor));
    commands.on(
        Commands.GENERATE, "generating", (params, request, monitor) -> generate(params, monitor));
    commands.on(Commands.REPLAY, "replaying the compile", this::replay);
    dispatcher.onRequest(
        Requests.RECORDED_BINARIES.name(),
        FileParams.class,
        session.threads.slow,
        params -> {
          RequestContext request = session.now();
          return monitor -> recordedBinaries(Uris.require(params.uri()), request, monitor);
        });
  }

  private Outcome merge(MergeParams params, RequestContext request, Monitor monitor) {
    if (params.inputs().isEmpty()
        || params.inputs().stream().anyMatch(input -> requireNonNullElse(input.weight(), 1L) < 1)) {
      throw Params.invalid("a merge needs at least one input, and weights of at least 1");
    }
    Destination output = destination(params.output(), params.overwrite(), List.of());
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
    try {
      return outcome(params.output(), merge.run(sum, output), notices);
    } catch (BadInputException last) {
      // A request has one error, so it must name every input at fault.
      List<Notice> faults =
          Stream.concat(
                  notices.stream().filter(notice -> notice.severity() == Notice.Severity.ERROR),
                  Stream.of(last.notice()))
              .toList();
      throw faults.size() == 1
          ? last
          : new BadInputException(
              Notice.error("tasks.inputsUnreadable")
                  .with("count", faults.size())
                  .with("causes", faults),
              last);
    }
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
            requireNonNullElse(params.minCounters(), SupplementOptions.DEFAULT_MIN_COUNTERS),
            SupplementOptions.DEFAULT_ZERO_SHARE,
            0,
            new InstrOutput(false, requireNonNullElse(params.llvmVersion(), 0)));
    List<Path> runs = SupplementInputs.paths(params.profile(), params.moreRuns());
    List<Path> samples = SupplementInputs.paths(params.samples(), params.moreSamples());
    var plan =
        SupplementPlan.of(
            runs,
            new SampleInputs(samples, null, search(samples.get(0), request, monitor)),
            correlator(request, monitor),
            options,
            monitor);
    Outcome outcome = null;
    if (params.output() != null) {
      Destination output = destination(params.output(), params.overwrite(), samples);
      List<Notice> notices = new ArrayList<>(plan.notices());
      notices.addAll(SupplementTable.leftAlone(plan));
      outcome = outcome(params.output(), plan.write(output, notices::add, monitor), notices);
    }
    List<Notice> notices = new ArrayList<>(plan.notices());
    if (runs.size() == 1
        && loaded(request)
            .anyMatch(profile -> profile.paths().size() > 1 && profile.paths().containsAll(runs))) {
      notices.add(
          Notice.warning("supplement.onlyOneRun")
              .with("training", String.valueOf(runs.get(0).getFileName())));
    }
    return new Supplement(SupplementTable.rows(plan), plan.changed(), Notes.of(notices), outcome);
  }

  private Outcome generate(GenerateParams params, Monitor monitor) {
    Path recording = Uris.require(params.recording());
    Path binary = Uris.require(params.binary());
    Destination output =
        destination(params.output(), params.overwrite(), List.of(recording, binary));
    Generated generated =
        Generator.run(
            InputFile.open(Recording.mainFileOf(recording)),
            binary,
            GenerateOptions.DEFAULT,
            session.environment,
            monitor);
    List<Notice> notices = new ArrayList<>();
    return outcome(
        params.output(),
        generated.write(new SampleWriter(SampleFormat.EXTBINARY), output, notices::add, monitor),
        notices);
  }

  /** The binaries here that a recording maps, the program first. */
  private Candidates recordedBinaries(Path path, RequestContext request, Monitor monitor) {
    var recorded =
        new RecordedBinaries(
            Generation.open(InputFile.open(path), monitor),
            search(path, request, monitor),
            GenerateOptions.DEFAULT,
            monitor);
    Path root = request.homeOf(path).root();
    List<Candidates.Candidate> found = new ArrayList<>();
    for (RecordedBinaries.Mapped mapped : recorded.programFirst()) {
      Binary binary = mapped.binary();
      if (binary != null) {
        Path file = binary.file().path();
        String description =
            Numbers.counted(mapped.samples(), "samples")
                + (binary.hasDebugInfo() ? "" : " · no debug info");
        found.add(
            new Candidates.Candidate(
                Uris.of(file),
                LocalFiles.nameOf(root, file),
                "binary",
                description,
                loaded(request).anyMatch(profile -> profile.binaries().contains(file))));
      }
    }
    return new Candidates(List.of(), found);
  }

  /** Shows the profile that was replayed, and says which functions the compiler gave no counts. */
  private @Nullable Void replay(FileParams params, RequestContext request, Monitor monitor) {
    Path file = Uris.require(params.uri());
    Folder folder = request.showing(file);
    Path local = folder.localName(file);
    Threads.await(folder.replay(local, monitor));
    for (LoadedProfile profile : folder.snapshot().profiles()) {
      ProfiledFile replayed = profile.source().replayer() == null ? null : profile.file(local);
      if (replayed != null) {
        if (!profile.equals(folder.snapshot().active())) {
          Threads.await(folder.activate(profile.kind()));
          session.client.show(
              Notice.info("tasks.showingReplayed")
                  .with("profile", Headline.files(profile.paths())));
        }
        ReplayGaps.of(replayed.heat()).ifPresent(session.client::show);
      }
    }
    return null;
  }

  private RecordedBinaries.Search search(Path recording, RequestContext request, Monitor monitor) {
    List<Path> selected =
        loaded(request)
            .flatMap(
                profile ->
                    Stream.concat(profile.spec().binaries().stream(), profile.binaries().stream()))
            .distinct()
            .toList();
    return new RecordedBinaries.Search(
        session.environment,
        selected,
        () ->
            request.folders().isEmpty()
                ? List.of()
                : Discovery.search(request.homeOf(recording).root(), monitor).binaries().stream()
                    .map(Discovery.Candidate::path)
                    .toList());
  }

  private static Stream<LoadedProfile> loaded(RequestContext request) {
    return request.folders().stream().flatMap(folder -> folder.snapshot().profiles().stream());
  }

  private static Correlator correlator(RequestContext request, Monitor monitor) {
    return BinaryCorrelator.of(
        loaded(request).flatMap(profile -> profile.binaries().stream()).distinct().toList(),
        monitor);
  }

  private static Destination destination(
      String uri, @Nullable Boolean overwrite, List<Path> irreplaceable) {
    Path file = Uris.require(uri);
    SparedFiles.refuseAsOutput(Destination.file(file), irreplaceable);
    if (!Boolean.TRUE.equals(overwrite) && Files.exists(file)) {
      throw new BadInputException(
          file.toString(), "it exists already", "Remove it, choose another name, or set overwrite");
    }
    return Destination.file(file);
  }

  /** Other editors drop a command's result, so they are told. */
  private Outcome outcome(String output, String summary, List<Notice> notices) {
    Client client = session.client;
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
