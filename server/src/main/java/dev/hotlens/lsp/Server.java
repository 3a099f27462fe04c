package dev.hotlens.lsp;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.hotlens.io.Environment;
import dev.hotlens.lsp.features.Annotations;
import dev.hotlens.lsp.features.Queries;
import dev.hotlens.lsp.jobs.CommandRouter;
import dev.hotlens.lsp.jobs.Dialogs;
import dev.hotlens.lsp.jobs.DriftWatch;
import dev.hotlens.lsp.jobs.FolderCommands;
import dev.hotlens.lsp.jobs.MachineCodeJobs;
import dev.hotlens.lsp.jobs.ProfileTasks;
import dev.hotlens.lsp.jobs.RemarkRequests;
import dev.hotlens.lsp.rpc.Client;
import dev.hotlens.lsp.rpc.Dispatcher;
import dev.hotlens.lsp.rpc.Threads;
import dev.hotlens.lsp.rpc.WholeMessageHandler;
import dev.hotlens.lsp.session.RemarkWatch;
import dev.hotlens.lsp.session.Session;
import dev.hotlens.report.Version;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;

/** One editor's connection, from the handshake to the exit. */
public final class Server {
  /** It warns of each cancel that comes after its answer, which is how most come. */
  private final Logger rpcLog = Logger.getLogger(RemoteEndpoint.class.getName());

  private final InputStream in;
  private final OutputStream out;
  private final CompletableFuture<Integer> exit = new CompletableFuture<>();
  private final CompletableFuture<Endpoint> endpoint = new CompletableFuture<>();
  private final Client client = new Client(endpoint::join);
  private final Dispatcher dispatcher = new Dispatcher(client::log);
  private final Threads threads = new Threads();
  private final Session session;
  private final CommandRouter commands;

  public Server(InputStream in, OutputStream out, Environment environment) {
    this.in = in;
    this.out = out;
    session = new Session(client, threads, environment);
    commands = new CommandRouter(session);
  }

  /** Has Gson meet the classes of the first messages, for a caller that has a core to spare. */
  public static void warmUp() {
    Gson gson = new MessageJsonHandler(Map.of()).getGson();
    for (Class<?> type :
        List.of(
            InitializeResult.class,
            DidOpenTextDocumentParams.class,
            InlayHintParams.class,
            InlayHint.class)) {
      var unused = gson.getAdapter(type);
    }
  }

  /** Returns the exit status: 0 after a shutdown request, else 1. */
  public int run() {
    rpcLog.setLevel(Level.SEVERE);
    dispatcher.onRequest("initialize", JsonObject.class, Runnable::run, this::initialize);
    dispatcher.onNotification("exit", this::exit);
    session.register(dispatcher);
    var drift = new DriftWatch(session);
    session.follow(drift::schedule);
    var remarks = new RemarkWatch(session);
    new RemarkRequests(session, remarks).register(dispatcher, commands);
    new Annotations(session, drift::lenses, remarks::in).register(dispatcher);
    new Queries(session, dispatcher).register();
    new FolderCommands(client).register(commands);
    new ProfileTasks(session).register(commands, dispatcher);
    new Dialogs(session, commands).register(dispatcher);
    new MachineCodeJobs(session).register(dispatcher, commands);
    drift.register(dispatcher, commands);
    commands.register(dispatcher);

    Map<String, JsonRpcMethod> methods = new HashMap<>(dispatcher.methods());
    methods.putAll(Client.answeredRequests());
    var json = new WholeMessageHandler(methods);
    var remote = new RemoteEndpoint(new StreamMessageConsumer(out, json), dispatcher);
    json.setMethodProvider(remote);
    endpoint.complete(remote);
    threads.slow.execute(
        () -> {
          try {
            new StreamMessageProducer(in, json, remote).listen(remote);
          } finally {
            exit();
          }
        });
    int status = exit.join();
    session.close();
    threads.close();
    return status;
  }

  private void exit() {
    exit.complete(dispatcher.isShutDown() ? 0 : 1);
  }

  private Dispatcher.Job initialize(JsonObject params) {
    if (params.get("capabilities") instanceof JsonObject capabilities) {
      client.declare(capabilities);
    }
    if (params.get("processId") instanceof JsonPrimitive id && id.isNumber()) {
      // An editor outside our container has an id that we cannot see; its pipe still tells.
      ProcessHandle.of(id.getAsLong()).ifPresent(this::follow);
    }
    session.initialize(params);
    return monitor ->
        new InitializeResult(capabilities(), new ServerInfo("Hotlens", Version.NUMBER));
  }

  private void follow(ProcessHandle editor) {
    session.runsIn(editor);
    threads.everySecond(
        () -> {
          if (!editor.isAlive()) {
            exit();
          }
        });
  }

  private ServerCapabilities capabilities() {
    var capabilities = new ServerCapabilities();
    capabilities.setTextDocumentSync(TextDocumentSyncKind.Incremental);
    capabilities.setInlayHintProvider(true);
    capabilities.setCodeLensProvider(new CodeLensOptions(false));
    capabilities.setHoverProvider(true);
    capabilities.setCodeActionProvider(!client.hasExtension());
    var execute = new ExecuteCommandOptions(commands.ids());
    execute.setWorkDoneProgress(true);
    capabilities.setExecuteCommandProvider(execute);
    var folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);
    capabilities.setWorkspace(new WorkspaceServerCapabilities(folders));
    return capabilities;
  }
}
