package dev.hotlens.lsp.jobs;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.ChosenContext;
import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.lsp.features.Queries;
import dev.hotlens.lsp.rpc.Client;
import dev.hotlens.lsp.rpc.Params;
import dev.hotlens.lsp.rpc.Threads;
import dev.hotlens.lsp.rpc.Uris;
import dev.hotlens.lsp.session.Folder;
import dev.hotlens.lsp.session.RequestContext;
import dev.hotlens.protocol.ActivateParams;
import dev.hotlens.protocol.Calls;
import dev.hotlens.protocol.Candidates;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.Message;
import dev.hotlens.protocol.SelectParams;
import dev.hotlens.workspace.load.LoadedProfile;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The commands that change what a folder shows. */
public record FolderCommands(Client client) {
  private static final int MAX_CHOICES = 12;

  public void register(CommandRouter commands) {
    commands.on(
        Commands.RELOAD,
        (params, request) -> Threads.await(request.folder(params.folder()).reload(true)));
    commands.on(
        Commands.UNLOAD,
        (params, request) -> Threads.await(request.folder(params.folder()).unload()));
    commands.on(
        Commands.LOAD_OLDER_RUN,
        (params, request) -> Threads.await(request.folder(params.folder()).loadOlderRun()));
    onSelect(commands, Commands.SELECT_PROFILE, "profiles", Candidates::profiles);
    onSelect(commands, Commands.SELECT_BINARY, "binaries", Candidates::binaries);
    onSelect(commands, Commands.SELECT_BASELINE, "baseline", Candidates::profiles);
    commands.on(Commands.ACTIVATE, FolderCommands::activate);
    commands.on(Commands.SELECT_CONTEXT, FolderCommands::selectContext);
  }

  private void onSelect(
      CommandRouter commands,
      Message<SelectParams, Void> command,
      String key,
      Function<Candidates, List<Candidates.Candidate>> kind) {
    commands.on(
        command,
        (params, request) -> {
          Folder folder = request.folder(params.folder());
          List<String> files =
              params.files() != null
                  ? params.files()
                  : ask(
                      key, kind.apply(Queries.candidates(folder.snapshot(), Monitor.NONE)), folder);
          if (files != null) {
            folder.settings.select(
                key,
                files.stream()
                    .map(file -> file.startsWith("file:") ? Uris.require(file).toString() : file)
                    .toList());
            Threads.await(
                key.equals("baseline") && files.isEmpty()
                    ? folder.stopComparing()
                    : folder.reload(false));
          }
        });
  }

  /** Null if the user chose nothing. */
  private @Nullable List<String> ask(String key, List<Candidates.Candidate> found, Folder folder) {
    if (found.isEmpty()) {
      throw new BadInputException(
          folder.root().toString(),
          "it holds nothing to choose from",
          "Name the file in the " + key + " setting");
    }
    int chosen =
        client.ask(
            "Hotlens: " + key,
            found.stream().limit(MAX_CHOICES).map(Candidates.Candidate::path).toList());
    return chosen < 0 ? null : List.of(found.get(chosen).uri());
  }

  private static void activate(ActivateParams params, RequestContext request) {
    Folder folder = request.folder(params.folder());
    ProfileKind kind =
        folder.snapshot().profiles().stream()
            .map(LoadedProfile::kind)
            .filter(each -> each.id().equals(params.kind()))
            .findFirst()
            .orElseThrow(
                () -> Params.invalid("no profile of the kind " + params.kind() + " is loaded"));
    Threads.await(folder.activate(kind));
  }

  private static void selectContext(Calls.ContextParams params, RequestContext request) {
    FileView view = request.view(params.uri());
    AnnotatedFile file = new FileView(view.workspace(), view.path(), view.text(), null).active();
    ChosenContext context =
        file == null || params.context() == null
            ? null
            : ChosenContext.find(file, params.line() + 1, params.context());
    if (context == null && params.context() != null) {
      throw Params.invalid("the function there has no such calling context");
    }
    request.showing(view.path()).chooseContext(view.path(), context);
  }
}
