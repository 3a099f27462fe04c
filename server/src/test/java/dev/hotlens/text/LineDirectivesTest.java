package dev.hotlens.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.text.LineDirectives.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineDirectivesTest {
  private static List<Run> runs(String text) {
    return LineDirectives.of(Path.of("a.cc"), text.getBytes(UTF_8)).runs();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#line 7 \"my dir/é.y\"",
        "  #\tline  7  \"my dir/é.y\" /* why */\r",
        "# 7 \"my dir/é.y\" 2 3"
      })
  void aDirectiveStartsARun(String directive) {
    assertThat(runs("int a;\n" + directive + "\nint b;\nint c;"))
        .containsExactly(new Run("", 1, 1, 1), new Run("my dir/é.y", 7, 3, 2));
  }

  @Test
  void aDirectiveMayFollowAByteOrderMark() {
    assertThat(runs("\uFEFF#line 5 \"a.y\"\nx;")).endsWith(new Run("a.y", 5, 2, 1));
  }

  @Test
  void withoutANameTheFileStaysTheSame() {
    assertThat(runs("#line 5 \"gen\\\\a.y\"\nx;\n#line 90\ny;"))
        .endsWith(new Run("gen\\a.y", 5, 2, 1), new Run("gen\\a.y", 90, 4, 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/*\n#line 7 \"a\"\n*/",
        "auto shader = R\"(\n#line 7\n)\";",
        "# 5 bytes follow",
        "#line NUMBER",
        "#line 99999999999"
      })
  void whatOnlyLooksLikeOneIsNone(String text) {
    assertThat(runs(text)).isEmpty();
  }
}
