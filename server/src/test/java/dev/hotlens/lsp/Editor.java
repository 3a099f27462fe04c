package dev.hotlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static org.mockito.Mockito.withSettings;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hotlens.cli.Cli;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.io.Environment;
import dev.hotlens.lsp.rpc.Client;
import dev.hotlens.protocol.FolderParams;
import dev.hotlens.protocol.Message;
import dev.hotlens.protocol.Requests;
import dev.hotlens.protocol.Status;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowDocumentResult;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** A mocked editor that speaks real LSP to a real server. Lines are 1-based. */
final class Editor implements AutoCloseable {
  private static final Gson GSON = new Gson();
  private static final String CAPABILITIES =
      """
      {"workspace": {"configuration": true, "inlayHint": {"refreshSupport": true}, "codeLens": {"refreshSupport": true}},
       "window": {"workDoneProgress": true, "showDocument": {"support": true}}}""";

  final LanguageClient client = mock(LanguageClient.class, withSettings().withoutAnnotations());
  final List<String> messages = new CopyOnWriteArrayList<>();
  final LanguageServer server;
  final CompletableFuture<Integer> exitStatus;

  private final Endpoint endpoint;
  private final OutputStream toServer;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private volatile JsonElement settings = new JsonObject();
  private int version;

  /** Connects, and says nothing yet. */
  Editor() throws IOException {
    this(Cli.environmentFor(Fixtures.projectRoot()));
  }

  Editor(Environment environment) throws IOException {
    Pipe requests = Pipe.open();
    Pipe answers = Pipe.open();
    toServer = Channels.newOutputStream(requests.sink());
    exitStatus =
        CompletableFuture.supplyAsync(
            () ->
                new Server(
                        Channels.newInputStream(requests.source()),
                        Channels.newOutputStream(answers.sink()),
                        environment)
                    .run(),
            threads);
    when(client.configuration(any()))
        .thenAnswer(call -> CompletableFuture.completedFuture(List.of(settings)));
    when(client.createProgress(any())).thenReturn(CompletableFuture.completedFuture(null));
    when(client.refreshInlayHints()).thenReturn(CompletableFuture.completedFuture(null));
    when(client.refreshCodeLenses()).thenReturn(CompletableFuture.completedFuture(null));
    when(client.showDocument(any()))
        .thenReturn(CompletableFuture.completedFuture(new ShowDocumentResult(true)));
    when(client.showMessageRequest(any())).thenReturn(CompletableFuture.completedFuture(null));
    doAnswer(call -> messages.add(call.<MessageParams>getArgument(0).getMessage()))
        .when(client)
        .showMessage(any());
    var launcher =
        new LSPLauncher.Builder<LanguageServer>() {
          @Override
          protected Map<String, JsonRpcMethod> getSupportedMethods() {
            Map<String, JsonRpcMethod> methods = new HashMap<>(super.getSupportedMethods());
            Stream.of(Requests.class.getFields())
                .map(
                    field ->
                        (Message<?, ?>)
                            org.junit.platform.commons.support.ReflectionSupport
                                .tryToReadFieldValue(field, null)
                                .toOptional()
                                .orElseThrow())
                .forEach(
                    request ->
                        methods.put(
                            request.name(),
                            JsonRpcMethod.request(
                                request.name(), request.result(), request.params())));
            return methods;
          }
        }.setLocalService(client)
            .setRemoteInterface(LanguageServer.class)
            .setInput(Channels.newInputStream(answers.source()))
            .setOutput(toServer)
            .setExecutorService(threads)
            .create();
    var unused = launcher.startListening();
    server = launcher.getRemoteProxy();
    endpoint = launcher.getRemoteEndpoint();
  }

  /** Returns when the folders have loaded. */
  static Editor in(Path... folders) throws IOException {
    var editor = folders.length == 0 ? new Editor() : new Editor(Cli.environmentFor(folders[0]));
    var params = new InitializeParams();
    params.setCapabilities(GSON.fromJson(CAPABILITIES, ClientCapabilities.class));
    params.setProcessId((int) ProcessHandle.current().pid());
    params.setWorkspaceFolders(
        Stream.of(folders).map(folder -> new WorkspaceFolder(uri(folder), "folder")).toList());
    await(editor.server.initialize(params));
    editor.server.initialized(new InitializedParams());
    eventually(
        () ->
            assertThat(editor.status().folders())
                .noneMatch(folder -> folder.state().equals("loading")));
    return editor;
  }

  static String uri(Path file) {
    return file.toUri().toString();
  }

  static <T> T await(CompletableFuture<T> answer) {
    return answer.orTimeout(60, TimeUnit.SECONDS).join();
  }

  static void eventually(Runnable assertions) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(20);
    while (true) {
      try {
        assertions.run();
        return;
      } catch (AssertionError e) {
        if (System.nanoTime() > deadline) {
          throw e;
        }
        LockSupport.parkNanos(20_000_000);
      }
    }
  }

  void configure(String json) {
    settings = JsonParser.parseString(json);
    server
        .getWorkspaceService()
        .didChangeConfiguration(new DidChangeConfigurationParams(new JsonObject()));
  }

  void open(Path file) throws IOException {
    open(uri(file), Files.readString(file));
  }

  void open(String uri, String text) {
    server
        .getTextDocumentService()
        .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "c", ++version, text)));
  }

  /** Replaces {@code count} whole lines. */
  void edit(Path file, int line, int count, String text) {
    var change =
        new TextDocumentContentChangeEvent(
            new Range(new Position(line - 1, 0), new Position(line - 1 + count, 0)), text);
    server
        .getTextDocumentService()
        .didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(uri(file), ++version), List.of(change)));
  }

  CompletableFuture<List<InlayHint>> askForHints(String uri) {
    return server
        .getTextDocumentService()
        .inlayHint(
            new InlayHintParams(
                new TextDocumentIdentifier(uri),
                new Range(new Position(0, 0), new Position(Integer.MAX_VALUE, 0))));
  }

  static Map<Integer, String> byLine(List<InlayHint> hints) {
    return hints.stream()
        .collect(
            Collectors.toMap(
                hint -> hint.getPosition().getLine() + 1, hint -> hint.getLabel().getLeft()));
  }

  Map<Integer, String> hints(Path file) {
    return byLine(await(askForHints(uri(file))));
  }

  Map<Integer, String> lenses(Path file) {
    return await(
            server
                .getTextDocumentService()
                .codeLens(new CodeLensParams(new TextDocumentIdentifier(uri(file)))))
        .stream()
        .collect(
            Collectors.toMap(
                lens -> lens.getRange().getStart().getLine() + 1,
                lens -> lens.getCommand().getTitle(),
                (a, b) -> a + " | " + b));
  }

  String hover(Path file, int line) {
    return await(
            server
                .getTextDocumentService()
                .hover(
                    new HoverParams(
                        new TextDocumentIdentifier(uri(file)), new Position(line - 1, 0))))
        .getContents()
        .getRight()
        .getValue();
  }

  /** Runs the code action whose title holds the text. */
  void act(Path file, int line, String title) {
    List<Command> actions =
        await(
                server
                    .getTextDocumentService()
                    .codeAction(
                        new CodeActionParams(
                            new TextDocumentIdentifier(uri(file)),
                            Client.startOf(line - 1),
                            new CodeActionContext(List.of()))))
            .stream()
            .map(Either::getLeft)
            .toList();
    Command action =
        actions.stream()
            .filter(each -> each.getTitle().contains(title))
            .findFirst()
            .orElseThrow(
                () ->
                    new AssertionError(
                        title
                            + " is not among "
                            + actions.stream().map(Command::getTitle).toList()));
    await(
        server
            .getWorkspaceService()
            .executeCommand(new ExecuteCommandParams(action.getCommand(), action.getArguments())));
  }

  /** The status of the first folder. */
  Status.Folder folder() {
    return status().folders().get(0);
  }

  Status status() {
    return request(Requests.STATUS, new FolderParams(null));
  }

  <P, R> R request(Message<P, R> request, P params) {
    return request.result().cast(await(send(request.name(), params)));
  }

  CompletableFuture<?> send(String method, Object params) {
    return endpoint.request(method, params);
  }

  <P> CompletableFuture<Object> execute(Message<P, ?> command, P params) {
    return server
        .getWorkspaceService()
        .executeCommand(new ExecuteCommandParams(command.name(), List.of(params)));
  }

  @Override
  public void close() throws IOException {
    toServer.close();
    await(exitStatus);
    threads.shutdown();
  }
}
