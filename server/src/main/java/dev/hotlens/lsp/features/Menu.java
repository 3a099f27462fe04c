package dev.hotlens.lsp.features;

import static java.util.Objects.requireNonNull;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.analysis.drift.DriftAnalysis;
import dev.hotlens.io.Monitor;
import dev.hotlens.lsp.rpc.Uris;
import dev.hotlens.lsp.session.Folder;
import dev.hotlens.lsp.session.RequestContext;
import dev.hotlens.protocol.ActivateParams;
import dev.hotlens.protocol.Calls;
import dev.hotlens.protocol.Candidates;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.DoctorParams;
import dev.hotlens.protocol.Drift;
import dev.hotlens.protocol.FileParams;
import dev.hotlens.protocol.FolderParams;
import dev.hotlens.protocol.GenerateParams;
import dev.hotlens.protocol.Jump;
import dev.hotlens.protocol.LineParams;
import dev.hotlens.protocol.MachineCode;
import dev.hotlens.protocol.MergeParams;
import dev.hotlens.protocol.Message;
import dev.hotlens.protocol.Remarks;
import dev.hotlens.protocol.Review;
import dev.hotlens.protocol.SelectParams;
import dev.hotlens.protocol.Spot;
import dev.hotlens.protocol.Supplement;
import dev.hotlens.report.editor.CallLists;
import dev.hotlens.report.editor.Lenses;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Headline;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.Command;

/** All that can be done at a line, as commands that need no further question. */
public final class Menu {
  private static final int MAX_OF_A_KIND = 4;

  private final List<Command> commands = new ArrayList<>();
  private final Folder folder;
  private final FileView view;
  private final LineParams at;

  public Menu(RequestContext request, LineParams at) {
    this.view = request.view(at.uri());
    this.folder = request.showing(view.path());
    this.at = at;
  }

  public static <P> Command command(String title, Message<P, ?> command, P argument) {
    return new Command(title, command.name(), List.of(argument));
  }

  public List<Command> all(Monitor monitor) {
    Snapshot snapshot = view.workspace().snapshot();
    AnnotatedFile file = view.active();
    if (file != null) {
      add(
          "Go to the hottest line of this function",
          Commands.GO_TO,
          new Jump.Params("function", at.uri(), at.line()));
      add(
          "Go to the hottest line of this file",
          Commands.GO_TO,
          new Jump.Params("file", at.uri(), at.line()));
      add("Go to the next hot line", Commands.GO_TO, new Jump.Params("next", at.uri(), at.line()));
      add(
          "Go to the previous hot line",
          Commands.GO_TO,
          new Jump.Params("previous", at.uri(), at.line()));
      addMachineCode("Show the machine code of this line", "intel");
      addMachineCode("Show the machine code in AT&T syntax", "att");
      if (Lenses.canReplay(file)) {
        add("Replay the compile for line counts", Commands.REPLAY, new FileParams(at.uri()));
      }
    }
    if (snapshot.active() != null) {
      add(
          "Go to the hottest line of the workspace",
          Commands.GO_TO,
          new Jump.Params("workspace", at.uri(), at.line()));
      add("Review hot paths", Commands.SHOW_REVIEW, new Review.Params(folder.uri(), null));
      add(
          "Show what the compiler missed in hot code",
          Commands.SHOW_REMARKS,
          new Remarks.Params(folder.uri(), null));
      if (DriftAnalysis.profileIn(snapshot) != null) {
        add(
            "Show how far the profile has drifted",
            Commands.SHOW_DRIFT,
            new Drift.Params(folder.uri(), null, null));
      }
      calls();
      snapshot.profiles().stream()
          .skip(1)
          .forEach(
              other ->
                  add(
                      "Show the " + other.kind().title(),
                      Commands.ACTIVATE,
                      new ActivateParams(folder.uri(), other.kind().id())));
      addTasks(snapshot);
    }
    add("Why is nothing showing?", Commands.SHOW_DOCTOR, new DoctorParams(folder.uri(), at.uri()));
    if (snapshot.notices().stream()
        .anyMatch(notice -> notice.code().equals("workspace.onlyOlderRun"))) {
      add("Load the older run", Commands.LOAD_OLDER_RUN, new FolderParams(folder.uri()));
    }
    add("Reload", Commands.RELOAD, new FolderParams(folder.uri()));
    addFiles(snapshot, monitor);
    return commands;
  }

  public List<Command> calls() {
    Calls calls = CallLists.around(view, at.line() + 1);
    addSpots("Caller", calls.callers());
    addSpots("Callee", calls.callees());
    if (calls.contexts().stream().anyMatch(Calls.Context::selected)) {
      add(
          "Show all contexts",
          Commands.SELECT_CONTEXT,
          new Calls.ContextParams(at.uri(), at.line(), null));
    }
    calls.contexts().stream()
        .limit(calls.contexts().size() > 1 ? MAX_OF_A_KIND : 0)
        .forEach(
            context ->
                add(
                    "Show only from " + context.label() + " · " + context.description(),
                    Commands.SELECT_CONTEXT,
                    new Calls.ContextParams(at.uri(), at.line(), context.id())));
    return commands;
  }

  private void addMachineCode(String title, String syntax) {
    add(title, Commands.SHOW_MACHINE_CODE, new MachineCode.Params(at.uri(), at.line(), syntax));
  }

  private void addSpots(String what, List<Spot> spots) {
    spots.stream()
        .filter(spot -> spot.uri() != null)
        .limit(MAX_OF_A_KIND)
        .forEach(
            spot ->
                add(
                    what + " " + spot.label() + " · " + spot.description(),
                    Commands.OPEN,
                    new LineParams(requireNonNull(spot.uri()), spot.line())));
  }

  /** Each writes a new file beside its first input, and never over one. */
  private void addTasks(Snapshot snapshot) {
    for (LoadedProfile profile : snapshot.profiles()) {
      Path first = profile.paths().get(0);
      if (profile.source().isRecording()) {
        Path output = first.resolveSibling("generated.afdo");
        profile.binaries().stream()
            .filter(binary -> binary.startsWith(snapshot.root()))
            .limit(1)
            .forEach(
                binary ->
                    add(
                        "Generate " + nameOf(output),
                        Commands.GENERATE,
                        new GenerateParams(
                            Uris.of(first), Uris.of(binary), Uris.of(output), false)));
      } else if (profile.paths().size() > 1 && profile.source().servesLlvm()) {
        Path output =
            first.resolveSibling(
                profile.measure().isTraining() ? "merged.profdata" : "merged.afdo");
        List<MergeParams.Input> inputs =
            profile.paths().stream()
                .map(path -> new MergeParams.Input(Uris.of(path), null))
                .toList();
        add(
            "Merge " + Headline.files(profile.paths()) + " into " + nameOf(output),
            Commands.MERGE,
            new MergeParams(inputs, Uris.of(output), false, false, null));
      }
    }
    Supplement.Params pair = SupplementInputs.at(view, at.line() + 1);
    if (pair != null) {
      Path training = Uris.require(pair.profile());
      Path output = training.resolveSibling("supplemented.profdata");
      add(
          "Supplement " + nameOf(training) + " into " + nameOf(output),
          Commands.SUPPLEMENT,
          pair.into(Uris.of(output)));
    }
  }

  private void addFiles(Snapshot snapshot, Monitor monitor) {
    Candidates found = Queries.candidates(snapshot, monitor);
    addChoices("Load ", Commands.SELECT_PROFILE, found.profiles());
    if (snapshot.baseline() != null) {
      add("Stop comparing", Commands.SELECT_BASELINE, new SelectParams(folder.uri(), List.of()));
    } else if (snapshot.active() != null) {
      addChoices("Compare with ", Commands.SELECT_BASELINE, found.profiles());
    }
    addChoices("Use the binary ", Commands.SELECT_BINARY, found.binaries());
  }

  private void addChoices(
      String verb, Message<SelectParams, Void> command, List<Candidates.Candidate> files) {
    files.stream()
        .filter(file -> !file.loaded())
        .limit(MAX_OF_A_KIND)
        .forEach(
            file ->
                add(
                    verb + file.path(),
                    command,
                    new SelectParams(folder.uri(), List.of(file.uri()))));
  }

  private String nameOf(Path file) {
    return view.workspace().nameOf(file);
  }

  private <P> void add(String title, Message<P, ?> command, P argument) {
    commands.add(command(Escape.terminal(title), command, argument));
  }
}
