package dev.hotlens.lsp.rpc;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.lang.reflect.RecordComponent;
import java.util.List;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** Holds what a client sends to the nullness that the protocol's records declare. */
public final class Params {
  private static final Gson GSON = new Gson();

  private Params() {}

  /** Missing parameters count as an empty object. */
  public static <P> P check(Class<P> type, @Nullable Object given) {
    Object params = given;
    if (!type.isInstance(params)) {
      try {
        boolean present = given instanceof JsonElement json && !json.isJsonNull();
        params = GSON.fromJson(present ? (JsonElement) given : new JsonObject(), type);
      } catch (JsonParseException e) {
        throw invalid("the argument is not a " + type.getSimpleName() + ": " + e.getMessage());
      }
    }
    requireFields(params, "the argument");
    return type.cast(params);
  }

  public static ResponseErrorException invalid(String problem) {
    return Dispatcher.refusal(ResponseErrorCode.InvalidParams, problem);
  }

  private static void requireFields(@Nullable Object value, String name) {
    if (value == null) {
      throw invalid(name + " is missing");
    }
    if (value instanceof List<?> list) {
      list.forEach(item -> requireFields(item, "an item of " + name));
    } else if (value instanceof Record) {
      for (RecordComponent field : value.getClass().getRecordComponents()) {
        Object content = read(field, value);
        if (content != null || !field.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
          requireFields(content, '"' + field.getName() + '"');
        }
      }
    }
  }

  private static @Nullable Object read(RecordComponent field, Object record) {
    try {
      return field.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the protocol's records are public", e);
    }
  }
}
