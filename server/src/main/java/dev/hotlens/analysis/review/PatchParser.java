package dev.hotlens.analysis.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotlens.analysis.review.FilePatch.Hunk;
import dev.hotlens.analysis.review.FilePatch.Passage;
import dev.hotlens.io.BadInputException;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the unified diffs of git diff, git format-patch and diff -u. Text around them is skipped.
 */
public final class PatchParser {
  private static final String GIT_HEADER = "diff --git ";
  private static final String MAKE_ONE = "Make it with git diff --no-color or diff -u";
  private static final Pattern HUNK_HEADER =
      Pattern.compile("@@ -(\\d{1,9})(?:,(\\d{1,9}))? \\+(\\d{1,9})(?:,(\\d{1,9}))? @@");
  private static final Pattern INDEX = Pattern.compile("index ([0-9a-f]{4,64})\\.\\.");
  private static final Pattern OTHER_HEADER =
      Pattern.compile(
          "(old|new|new file|deleted file) mode |(dis)?similarity index |index |copy from ");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:([0-3][0-7]{2})|(.))");

  private final String source;
  private final List<String> lines;
  private int at = 1;

  /**
   * A patch's lines end only at line feeds, if it has any: a lone carriage return is part of its
   * line.
   */
  private PatchParser(String source, String text) {
    this.source = source;
    lines =
        List.of(text.replaceFirst("^\\uFEFF", "").split(text.contains("\n") ? "\r?\n" : "\r", -1));
  }

  /** Names keep their a/ and b/ prefixes, where the patch has them. */
  public static List<FilePatch> parse(String source, byte[] bytes) {
    return new PatchParser(source, new String(bytes, UTF_8)).files();
  }

  private List<FilePatch> files() {
    List<FilePatch> files = new ArrayList<>();
    while (at <= lines.size()) {
      if (line().startsWith(GIT_HEADER)) {
        files.add(gitFile());
      } else if (atNames()) {
        files.add(namesAndHunks(null));
      } else if (line().startsWith("diff --cc ") || line().startsWith("diff --combined ")) {
        throw error("this is the combined diff of a merge", "Diff the merge against one parent");
      } else if (HUNK_HEADER.matcher(line()).lookingAt()) {
        throw error("this hunk follows no file name or hunk", MAKE_ONE);
      } else {
        at++;
      }
    }
    if (files.isEmpty() && !lines.stream().allMatch(String::isBlank)) {
      throw new BadInputException(source, "it holds no unified diff", MAKE_ONE);
    }
    return files;
  }

  private FilePatch gitFile() {
    // The two names are alike but for their prefixes, unless a later line says otherwise.
    String names = line().substring(GIT_HEADER.length());
    String newName = unquote(names.substring(Math.min(names.length(), names.length() / 2 + 1)));
    String oldName = newName;
    String oldBlob = null;
    for (at++; !atNames(); at++) {
      String line = line();
      Matcher index = INDEX.matcher(line);
      if (index.lookingAt()) {
        oldBlob = index.group(1);
      } else if (line.startsWith("rename from ")) {
        oldName = "a/" + unquote(line.substring("rename from ".length()));
      } else if (line.startsWith("rename to ") || line.startsWith("copy to ")) {
        newName = "b/" + unquote(line.substring(line.indexOf(" to ") + " to ".length()));
      } else if (!OTHER_HEADER.matcher(line).lookingAt()) {
        boolean binary = line.startsWith("Binary files ") || line.equals("GIT binary patch");
        return new FilePatch(oldName, newName, oldBlob, binary, List.of());
      }
    }
    return namesAndHunks(oldBlob);
  }

  private boolean atNames() {
    return line().startsWith("--- ") && line(at + 1).startsWith("+++ ");
  }

  private FilePatch namesAndHunks(@Nullable String oldBlob) {
    String oldName = name(line());
    String newName = name(line(at + 1));
    if (oldName == null && newName == null) {
      throw error("neither side names a file", MAKE_ONE);
    }
    at += 2;
    List<Hunk> hunks = new ArrayList<>();
    do {
      hunks.add(hunk());
    } while (line().startsWith("@@"));
    return new FilePatch(oldName, newName, oldBlob, false, hunks);
  }

  private Hunk hunk() {
    Matcher header = HUNK_HEADER.matcher(line());
    if (!header.lookingAt()) {
      throw error("a hunk's @@ line was expected", MAKE_ONE);
    }
    int oldSize = header.group(2) == null ? 1 : Integer.parseInt(header.group(2));
    int newSize = header.group(4) == null ? 1 : Integer.parseInt(header.group(4));
    List<String> before = new ArrayList<>();
    List<String> after = new ArrayList<>();
    for (at++; before.size() < oldSize || after.size() < newSize || line().startsWith("\\"); at++) {
      if (at > lines.size() || (at == lines.size() && line().isEmpty())) {
        throw error("the patch ends inside a hunk", BadInputException.DAMAGED);
      }
      // Editors and mailers strip the space that marks an empty line of context.
      String line = line().isEmpty() ? " " : line();
      char mark = line.charAt(0);
      if (mark == ' ' || mark == '-') {
        before.add(line.substring(1));
      }
      if (mark == ' ' || mark == '+') {
        after.add(line.substring(1));
      }
      if (" -+\\".indexOf(mark) < 0 || before.size() > oldSize || after.size() > newSize) {
        throw error("the hunk does not have the lines that its @@ line counts", MAKE_ONE);
      }
    }
    return new Hunk(passage(header.group(1), before), passage(header.group(3), after));
  }

  /** An empty passage is numbered by the line above it. */
  private static Passage passage(String start, List<String> lines) {
    // To a compiler and an editor, a lone carriage return does end a line of source.
    List<String> sourceLines =
        lines.stream()
            .flatMap(line -> Stream.of(line.replaceFirst("\r$", "").split("\r", -1)))
            .toList();
    return new Passage(
        Math.max(0, Integer.parseInt(start) - (lines.isEmpty() ? 0 : 1)), sourceLines);
  }

  private static @Nullable String name(String line) {
    int tab = line.indexOf('\t');
    String name = unquote(line.substring("--- ".length(), tab < 0 ? line.length() : tab).strip());
    return name.equals("/dev/null") ? null : name;
  }

  /** Undoes git's quoting, which is C's, with octal escapes for the bytes of UTF-8. */
  private static String unquote(String name) {
    if (name.length() < 2 || !name.startsWith("\"") || !name.endsWith("\"")) {
      return name;
    }
    String inner = name.substring(1, name.length() - 1);
    var bytes = new ByteArrayOutputStream();
    Matcher escape = ESCAPE.matcher(inner);
    int from = 0;
    while (escape.find()) {
      bytes.writeBytes(inner.substring(from, escape.start()).getBytes(UTF_8));
      if (escape.group(1) != null) {
        bytes.write(Integer.parseInt(escape.group(1), 8));
      } else {
        int control = "abtnvfr".indexOf(escape.group(2));
        bytes.write(control < 0 ? escape.group(2).charAt(0) : '\007' + control);
      }
      from = escape.end();
    }
    bytes.writeBytes(inner.substring(from).getBytes(UTF_8));
    return bytes.toString(UTF_8);
  }

  private String line() {
    return line(at);
  }

  /** Empty past the end. */
  private String line(int number) {
    return number <= lines.size() ? lines.get(number - 1) : "";
  }

  private BadInputException error(String problem, String fix) {
    return BadInputException.atLine(source, at, problem, fix);
  }
}
