package dev.hotlens.lsp.session;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Notice;
import dev.hotlens.lsp.rpc.Client;
import dev.hotlens.lsp.rpc.Dispatcher;
import dev.hotlens.lsp.rpc.Progress;
import dev.hotlens.lsp.rpc.Threads;
import dev.hotlens.lsp.rpc.Uris;
import dev.hotlens.vcs.Git;
import dev.hotlens.workspace.load.Snapshot;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.jspecify.annotations.Nullable;

/** The workspace folders and open documents, kept in step with the editor. */
public final class Session {
  public final Client client;
  public final Threads threads;
  public final Environment environment;
  public final Progress progress;
  public final Announcer announcer;

  private final List<Folder> folders = new CopyOnWriteArrayList<>();
  private final List<Runnable> followers = new CopyOnWriteArrayList<>();
  private final Documents documents = new Documents();
  private final ReviewDiagnostics diagnostics;
  private final OpenFileJobs openFileJobs;
  private final List<String> firstFolders = new ArrayList<>();
  private @Nullable JsonElement initializationOptions;
  private @Nullable JsonElement pushedSettings;
  private @Nullable String editorProcess;

  public Session(Client client, Threads threads, Environment environment) {
    this.environment = environment;
    this.client = client;
    this.threads = threads;
    progress = new Progress(client);
    announcer = new Announcer(client, threads, folders, documents);
    diagnostics = new ReviewDiagnostics(client, threads, this::now);
    openFileJobs = new OpenFileJobs(client, progress, announcer, this::now);
  }

  public RequestContext now() {
    return new RequestContext(List.copyOf(folders), documents.now());
  }

  public void initialize(JsonObject params) {
    initializationOptions = params.get("initializationOptions");
    if (params.get("workspaceFolders") instanceof JsonArray list) {
      for (JsonElement each : list) {
        if (each instanceof JsonObject folder && folder.get("uri") instanceof JsonPrimitive uri) {
          firstFolders.add(uri.getAsString());
        }
      }
    }
    if (firstFolders.isEmpty() && params.get("rootUri") instanceof JsonPrimitive uri) {
      firstFolders.add(uri.getAsString());
    }
  }

  /** Runs the action whenever an open text or a profile has changed. It must return at once. */
  public void follow(Runnable action) {
    followers.add(action);
  }

  public void runsIn(ProcessHandle editor) {
    editorProcess = editor.pid() + " " + editor.info().startInstant().orElse(Instant.EPOCH);
  }

  public void register(Dispatcher dispatcher) {
    dispatcher.onNotification(
        "initialized",
        () -> {
          firstFolders.forEach(this::add);
          threads.everySecond(() -> folders.forEach(Folder::look));
        });
    dispatcher.onNotification(
        "textDocument/didOpen",
        DidOpenTextDocumentParams.class,
        params -> opened(params.getTextDocument()));
    dispatcher.onNotification(
        "textDocument/didChange",
        DidChangeTextDocumentParams.class,
        params -> {
          documents.change(params);
          diagnostics.schedule();
          followers.forEach(Runnable::run);
        });
    dispatcher.onNotification(
        "textDocument/didClose",
        DidCloseTextDocumentParams.class,
        params -> {
          documents.close(params.getTextDocument().getUri());
          diagnostics.schedule();
          followers.forEach(Runnable::run);
        });
    dispatcher.onNotification(
        "workspace/didChangeConfiguration",
        JsonObject.class,
        params -> {
          pushedSettings = params.get("settings");
          folders.forEach(this::configure);
        });
    dispatcher.onNotification(
        "workspace/didChangeWorkspaceFolders",
        DidChangeWorkspaceFoldersParams.class,
        params -> {
          params.getEvent().getRemoved().forEach(folder -> remove(folder.getUri()));
          params.getEvent().getAdded().forEach(folder -> add(folder.getUri()));
          announcer.status();
          announcer.refresh();
        });
    dispatcher.onNotification(
        "window/workDoneProgress/cancel",
        WorkDoneProgressCancelParams.class,
        params -> progress.cancel(params.getToken()));
  }

  public void close() {
    folders.forEach(Folder::close);
    progress.cancelAll();
  }

  private void opened(TextDocumentItem item) {
    Documents.Open document = documents.open(item);
    if (document == null) {
      return;
    }
    // Such editors start a server for a lone file, with no folder.
    if (folders.isEmpty() && !client.hasExtension()) {
      Git git = Git.containing(document.file(), environment);
      add(
          Uris.of(
              git != null
                  ? git.top()
                  : requireNonNullElse(document.file().getParent(), document.file())));
    }
    announcer.expectHints(document.uri());
    followers.forEach(Runnable::run);
    openFileJobs.schedule();
  }

  private void add(String uri) {
    Path root = Uris.fileOf(uri);
    if (root == null) {
      client.show(Notice.warning("editor.notLocal").with("uri", uri));
    } else if (folders.stream().noneMatch(folder -> folder.root().equals(root))) {
      var folder =
          new Folder(
              uri,
              Snapshot.empty(root, environment),
              new SettingsLayers(initializationOptions),
              storeFor(root),
              progress,
              this::changed);
      folders.add(folder);
      configure(folder);
    }
  }

  /**
   * Without a status bar that shows them, choices would puzzle a user the next day, so they end
   * with the editor.
   */
  private ChoiceStore storeFor(Path root) {
    String owner = client.hasExtension() ? "extension" : editorProcess;
    return owner == null ? ChoiceStore.NONE : ChoiceStore.of(environment.cache(), root, owner);
  }

  private void remove(String uri) {
    for (Folder folder : List.copyOf(folders)) {
      if (folder.root().equals(Uris.fileOf(uri))) {
        folder.close();
        folders.remove(folder);
      }
    }
    diagnostics.schedule();
    followers.forEach(Runnable::run);
  }

  private void configure(Folder folder) {
    Optional<JsonElement> pushed = Optional.ofNullable(pushedSettings);
    folder.configure(
        () ->
            client.can("workspace", "configuration") ? client.configuration(folder.uri()) : pushed);
  }

  private void changed(Folder folder) {
    announcer.status();
    if (!folder.isLoading()) {
      announcer.refresh();
      announcer.tellNotices(folder);
      openFileJobs.schedule();
      diagnostics.schedule();
      followers.forEach(Runnable::run);
    }
  }
}
