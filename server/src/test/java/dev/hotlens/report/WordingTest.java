package dev.hotlens.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.report.format.Escape;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordingTest {
  @ParameterizedTest
  @CsvSource({
    "999, 999",
    "1000, 1.0K",
    "9949, 9.9K",
    "9950, 10K",
    "999499, 999K",
    "999500, 1.0M",
    "-1, 18E"
  })
  void compactCountsRoundIntoTheNextPrefix(long count, String text) {
    assertThat(Numbers.compact(count)).isEqualTo(text);
  }

  @Test
  void exactCountsAreUnsigned() {
    assertThat(Numbers.exact(-1)).isEqualTo("18,446,744,073,709,551,615");
    assertThat(Numbers.big(-1)).hasToString("18446744073709551615");
    assertThat(Numbers.counted(1, "samples")).isEqualTo("1 sample");
  }

  @ParameterizedTest
  @CsvSource({"0, 0%", "0.0000001, <0.1%", "0.0123, 1.2%", "0.5, 50%"})
  void aShareThatIsNotZeroNeverReadsAsZero(double share, String text) {
    assertThat(Numbers.percent(share)).isEqualTo(text);
  }

  @Test
  void aLongNameLosesTemplateArgumentsAndThenOuterScopes() {
    String name = "app::json::parser<std::map<int, long>, char>::operator<<";

    assertThat(Names.shorten(name, 80)).isEqualTo(name);
    assertThat(Names.shorten(name, 40)).isEqualTo("app::json::parser<…>::operator<<");
    assertThat(Names.brief(name)).isEqualTo("parser::operator<<");
    assertThat(Names.brief("a::b::c(x::y) const")).isEqualTo("b::c(x::y) const");
    assertThat(Names.brief("main")).isEqualTo("main");
    assertThat(Names.shorten(name, 25)).isEqualTo("…::parser<…>::operator<<");
  }

  @Test
  void hostileTextStaysText() {
    assertThat(Escape.terminal("a\033[2J\nb")).isEqualTo("a\ufffd[2J\ufffdb");
    assertThat(Escape.markdown("[x](y) <b>")).isEqualTo("\\[x\\]\\(y) \\<b\\>");
    assertThat(Escape.markdown("(a) f(b)")).isEqualTo("\\(a) f(b)");
    assertThat(Escape.markdownCode("`a``b")).isEqualTo("``` `a``b ```");
    assertThat(Escape.html("<a b=\"&\">")).isEqualTo("&lt;a b=&quot;&amp;&quot;&gt;");
  }
}
