package dev.hotlens.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Keeps the extension's types in step with the records. HOTLENS_UPDATE=1 rewrites them. */
class ClientTypesTest {
  private static final Path CLIENT_TYPES = Path.of("../vscode-client/src/protocol.ts");

  private final Map<String, String> interfaces = new TreeMap<>();

  @Test
  void theClientHasTheSameTypes() throws Exception {
    var text =
        new StringBuilder("// Written by ClientTypesTest from the protocol module. Do not edit.\n");
    text.append("\nexport const REVISION_SCHEME = \"" + Review.REVISION_SCHEME + "\";\n");
    for (Class<?> table :
        List.of(Requests.class, Notifications.class, Commands.class, ClientCommands.class)) {
      text.append("\nexport interface " + table.getSimpleName() + " {\n");
      for (Field field : table.getFields()) {
        var message = (Message<?, ?>) field.get(null);
        text.append(
            "  \"%s\": { params: %s; result: %s };\n"
                .formatted(message.name(), typeOf(message.params()), typeOf(message.result())));
      }
      text.append("}\n");
    }
    interfaces.values().forEach(text::append);
    if (System.getenv("HOTLENS_UPDATE") != null) {
      Files.writeString(CLIENT_TYPES, text);
    }
    assertThat(CLIENT_TYPES).hasContent(text.toString());
  }

  private String typeOf(Type type) {
    if (type instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      return generic.getRawType() == List.class
          ? typeOf(arguments[0]) + "[]"
          : "Record<string, " + typeOf(arguments[1]) + ">";
    }
    Class<?> plain = (Class<?>) type;
    if (plain.isRecord()) {
      return declare(plain);
    }
    return switch (plain.getSimpleName()) {
      case "String" -> "string";
      case "boolean", "Boolean" -> "boolean";
      case "Void" -> "null";
      case "int", "Integer", "long", "Long", "double", "Double", "BigInteger" -> "number";
      default -> throw new AssertionError(plain + " has no JSON form");
    };
  }

  private String declare(Class<?> record) {
    String name = record.getName().replaceAll(".*\\.|\\$", "");
    if (interfaces.putIfAbsent(name, "") == null) {
      var text = new StringBuilder("\nexport interface " + name + " {\n");
      for (RecordComponent field : record.getRecordComponents()) {
        boolean optional = field.getAnnotatedType().isAnnotationPresent(Nullable.class);
        text.append(
            "  %s%s: %s;\n"
                .formatted(field.getName(), optional ? "?" : "", typeOf(field.getGenericType())));
      }
      interfaces.put(name, text + "}\n");
    }
    return name;
  }
}
