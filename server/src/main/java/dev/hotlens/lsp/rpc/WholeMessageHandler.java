package dev.hotlens.lsp.rpc;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Map;
import org.eclipse.lsp4j.jsonrpc.JsonRpcException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.Message;

/**
 * Reads a message to its end first. LSP4J stops at a bad field, and would take the rest for the
 * next message's header.
 */
public final class WholeMessageHandler extends MessageJsonHandler {
  public WholeMessageHandler(Map<String, JsonRpcMethod> methods) {
    super(methods);
  }

  @Override
  public Message parseMessage(Reader input) {
    var whole = new StringWriter();
    try {
      input.transferTo(whole);
    } catch (IOException e) {
      throw new JsonRpcException(e);
    }
    return super.parseMessage(new StringReader(whole.toString()));
  }
}
