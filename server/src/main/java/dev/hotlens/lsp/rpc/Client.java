package dev.hotlens.lsp.rpc;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.hotlens.io.Notice;
import dev.hotlens.report.format.Escape;
import dev.hotlens.report.notices.FrontEnd;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ConfigurationItem;
import org.eclipse.lsp4j.ConfigurationParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.jspecify.annotations.Nullable;

/** The editor: what it can do, and what the server asks of it. */
public final class Client {
  private static final int PATIENCE_SECONDS = 10;

  private final Supplier<Endpoint> endpoint;
  private volatile JsonObject capabilities = new JsonObject();

  public Client(Supplier<Endpoint> endpoint) {
    this.endpoint = endpoint;
  }

  /** LSP4J drops the answer to a request whose type it has not been told. */
  public static Map<String, JsonRpcMethod> answeredRequests() {
    return Stream.of("workspace/configuration", "window/showMessageRequest")
        .collect(
            Collectors.toMap(
                name -> name,
                name -> JsonRpcMethod.request(name, JsonElement.class, Object.class)));
  }

  /** Kept as JSON: LSP4J's types would fail the handshake over a field that we never read. */
  public void declare(JsonObject capabilities) {
    this.capabilities = capabilities;
  }

  public boolean can(String... path) {
    JsonElement at = capabilities;
    for (String key : path) {
      at = at instanceof JsonObject object ? object.get(key) : null;
    }
    return new JsonPrimitive(true).equals(at);
  }

  /** Whether it has Hotlens's own views and commands. */
  public boolean hasExtension() {
    return can("experimental", "hotlens");
  }

  public void notify(String method, Object params) {
    endpoint.get().notify(method, params);
  }

  /** Empty if the editor refuses, or takes too long. */
  public CompletableFuture<Optional<JsonElement>> request(String method, @Nullable Object params) {
    return send(method, params)
        .completeOnTimeout(Optional.empty(), PATIENCE_SECONDS, TimeUnit.SECONDS);
  }

  /** For a request whose answer changes nothing. */
  void tell(String method, @Nullable Object params) {
    var unused = send(method, params);
  }

  public void refreshHints() {
    if (can("workspace", "inlayHint", "refreshSupport")) {
      tell("workspace/inlayHint/refresh", null);
    }
  }

  public void refreshLenses() {
    if (can("workspace", "codeLens", "refreshSupport")) {
      tell("workspace/codeLens/refresh", null);
    }
  }

  /** Waits for the editor's {@code hotlens} settings of one folder. */
  public Optional<JsonElement> configuration(String folderUri) {
    var item = new ConfigurationItem();
    item.setScopeUri(folderUri);
    item.setSection("hotlens");
    return request("workspace/configuration", new ConfigurationParams(List.of(item)))
        .join()
        .map(all -> all instanceof JsonArray list && !list.isEmpty() ? list.get(0) : null);
  }

  public void show(Notice notice) {
    notify("window/showMessage", message(notice));
  }

  public void log(Notice notice) {
    notify("window/logMessage", message(notice));
  }

  /** Waits for the user. The index of the choice, or -1 for none. */
  public int ask(String question, List<String> choices) {
    List<String> titles = choices.stream().map(Escape::terminal).toList();
    var params = new ShowMessageRequestParams(titles.stream().map(MessageActionItem::new).toList());
    params.setType(MessageType.Info);
    params.setMessage(Escape.terminal(question));
    JsonElement chosen = send("window/showMessageRequest", params).join().orElse(null);
    return chosen instanceof JsonObject item && item.get("title") instanceof JsonPrimitive title
        ? titles.indexOf(title.getAsString())
        : -1;
  }

  /** Helix does this without declaring that it can, so every editor is asked. */
  public void open(String uri, int line) {
    var params = new ShowDocumentParams(uri);
    params.setTakeFocus(true);
    params.setSelection(startOf(line));
    if (request("window/showDocument", params).join().isEmpty()) {
      show(Notice.info("editor.seeLine").with("line", line + 1).with("uri", uri));
    }
  }

  public static Range startOf(int line) {
    return new Range(new Position(line, 0), new Position(line, 0));
  }

  private CompletableFuture<Optional<JsonElement>> send(String method, @Nullable Object params) {
    return endpoint
        .get()
        .request(method, params)
        .handle(
            (answer, failure) ->
                failure != null
                    ? Optional.empty()
                    : Optional.of(answer instanceof JsonElement json ? json : JsonNull.INSTANCE));
  }

  private static MessageParams message(Notice notice) {
    MessageType type =
        switch (notice.severity()) {
          case INFO -> MessageType.Info;
          case WARNING -> MessageType.Warning;
          case ERROR -> MessageType.Error;
        };
    return new MessageParams(type, "Hotlens: " + Escape.terminal(FrontEnd.EDITOR.text(notice)));
  }
}
