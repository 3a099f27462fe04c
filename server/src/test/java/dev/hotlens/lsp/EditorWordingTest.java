package dev.hotlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class EditorWordingTest {
  private static final Pattern FLAG =
      Pattern.compile(
          "--(binary|replay|path-map|dry-run|profile|debug-path|revision|baseline-binary|llvm-version)(?![\\w-])");

  @Test
  void whereTheEditorHasASettingOrAButtonItNamesNoFlag() throws IOException {
    List<String> withFlags = new ArrayList<>();
    for (Path area :
        Folders.list(
            Fixtures.projectRoot()
                .resolve("server/src/main/resources/dev/hotlens/report/notices"))) {
      var words = new Properties();
      try (var in = Files.newBufferedReader(area)) {
        words.load(in);
      }
      words.stringPropertyNames().stream()
          .filter(key -> !area.endsWith("cli.properties") && !words.containsKey(key + ".editor"))
          .filter(key -> FLAG.matcher(words.getProperty(key)).find())
          .forEach(key -> withFlags.add(area.getFileName() + " " + key));
    }
    assertThat(withFlags).as("these need KEY.editor").isEmpty();
  }
}
