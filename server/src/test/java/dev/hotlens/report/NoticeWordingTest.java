package dev.hotlens.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Notice;
import dev.hotlens.report.notices.FrontEnd;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NoticeWordingTest {
  private static final Path MAIN = Fixtures.projectRoot().resolve("server/src/main");
  private static final Pattern CODE =
      Pattern.compile("\\b(?:Notice\\s*\\.|return )(?:info|warning|error)\\(\\s*\"(\\w+\\.\\w+)\"");

  @Test
  void everyCodeHasWordsAndAllWordsHaveACode() throws IOException {
    Set<String> used = new TreeSet<>();
    for (Path source : filesIn("java")) {
      CODE.matcher(Files.readString(source)).results().forEach(code -> used.add(code.group(1)));
    }
    Set<String> worded = new TreeSet<>();
    for (Path area : filesIn("resources/dev/hotlens/report/notices")) {
      var words = new Properties();
      try (var in = Files.newBufferedReader(area)) {
        words.load(in);
      }
      String prefix = area.getFileName().toString().replace("properties", "");
      words.stringPropertyNames().stream()
          .filter(key -> !key.contains("."))
          .forEach(key -> worded.add(prefix + key));
    }
    assertThat(worded).containsExactlyInAnyOrderElementsOf(used);
  }

  @Test
  void aFieldStaysTextWhateverItHolds() {
    assertThat(FrontEnd.EDITOR.text(Notice.warning("io.emptyFile").with("file", "$1 {file} \\")))
        .isEqualTo("$1 {file} \\ is empty, and adds nothing.");
  }

  @Test
  void aCauseLendsItsMessageAndItsFix() {
    Notice wrapper = Notice.error("io.inFile").with("file", "a");
    assertThat(
            FrontEnd.COMMAND_LINE.text(
                wrapper.with("cause", new BadInputException("b", "it is odd", "Mend it").notice())))
        .isEqualTo("a: b: it is odd. Mend it.");
    assertThat(FrontEnd.COMMAND_LINE.text(wrapper.with("cause", Notice.plain("no fix"))))
        .isEqualTo("a: no fix.");
  }

  private static List<Path> filesIn(String folder) throws IOException {
    try (Stream<Path> tree = Files.walk(MAIN.resolve(folder))) {
      return tree.filter(Files::isRegularFile).toList();
    }
  }
}
