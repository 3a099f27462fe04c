package dev.hotlens.heat.replay;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Cursor;
import dev.hotlens.io.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** How one unit is compiled, with response files read in and any ccache taken off. */
record CompileCommand(Path directory, Path file, List<String> words) {
  static final String DATABASE = "compile_commands.json";

  private static final Set<String> WRAPPERS =
      Set.of("ccache", "sccache", "distcc", "icecc", "buildcache");
  private static final int MAX_RESPONSE_DEPTH = 8;

  /** The entries for the wanted files, in the order of the database. */
  static List<CompileCommand> read(Path database, Predicate<Path> wanted) {
    List<CompileCommand> commands = new ArrayList<>();
    try (var in = new JsonReader(Files.newBufferedReader(database))) {
      in.beginArray();
      while (in.hasNext()) {
        JsonObject entry = JsonParser.parseReader(in).getAsJsonObject();
        Path directory = database.resolveSibling(text(entry, "directory")).normalize();
        Path file = directory.resolve(text(entry, "file")).normalize();
        if (wanted.test(file)) {
          List<String> words =
              entry.has("arguments")
                  ? entry.getAsJsonArray("arguments").asList().stream()
                      .map(JsonElement::getAsString)
                      .toList()
                  : split(text(entry, "command"));
          commands.add(
              new CompileCommand(
                  directory,
                  file,
                  expand(words, directory, 0).stream()
                      .dropWhile(
                          word -> WRAPPERS.contains(word.substring(word.lastIndexOf('/') + 1)))
                      .toList()));
        }
      }
    } catch (IOException
        | JsonParseException
        | IllegalStateException
        | ClassCastException
        | UnsupportedOperationException
        | InvalidPathException e) {
      throw new BadInputException(
          database.toString(),
          "it is not a readable list of compile commands",
          "Have the build system write it again",
          e);
    }
    commands.removeIf(command -> command.words.isEmpty());
    return commands;
  }

  private static String text(JsonObject entry, String key) {
    return entry.has(key) ? entry.get(key).getAsString() : "";
  }

  private static List<String> expand(List<String> words, Path directory, int depth) {
    List<String> all = new ArrayList<>();
    for (String word : words) {
      if (word.startsWith("@") && depth < MAX_RESPONSE_DEPTH) {
        Cursor content = InputFile.open(directory.resolve(word.substring(1))).readAll();
        all.addAll(expand(split(content.string(content.size())), directory, depth + 1));
      } else {
        all.add(word);
      }
    }
    return all;
  }

  /** As a shell would, but that nothing is expanded. */
  static List<String> split(String command) {
    List<String> words = new ArrayList<>();
    StringBuilder word = null;
    char quote = 0;
    for (int i = 0; i < command.length(); i++) {
      char c = command.charAt(i);
      if (quote == 0 && Character.isWhitespace(c)) {
        if (word != null) {
          words.add(word.toString());
        }
        word = null;
        continue;
      }
      word = word == null ? new StringBuilder() : word;
      if (c == '\\'
          && quote != '\''
          && i + 1 < command.length()
          && (quote == 0 || "\"\\$`".indexOf(command.charAt(i + 1)) >= 0)) {
        word.append(command.charAt(++i));
      } else if (c == quote || (quote == 0 && (c == '"' || c == '\''))) {
        quote = c == quote ? 0 : c;
      } else {
        word.append(c);
      }
    }
    if (word != null) {
      words.add(word.toString());
    }
    return words;
  }

  String program() {
    return words.get(0);
  }

  boolean isCargo() {
    return program().equals("cargo");
  }

  boolean isRust() {
    return isCargo() || program().substring(program().lastIndexOf('/') + 1).startsWith("rustc");
  }

  CompileCommand with(List<String> flags) {
    List<String> all = new ArrayList<>(words);
    all.addAll(1, flags);
    return new CompileCommand(directory, file, all);
  }
}
