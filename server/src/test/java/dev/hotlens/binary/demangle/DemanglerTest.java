package dev.hotlens.binary.demangle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Fixtures;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.fuzz.SymbolFuzzer;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.report.format.Names;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DemanglerTest {
  private static final String SEEDS = "fuzz-seeds/symbols.txt";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nm -D $(gcc -print-file-name=libstdc++.so)",
        "nm -D $(ldd $(which llvm-cxxfilt-22) | grep -o '/[^ ]*libLLVM[^ ]*')",
        "rustc -C symbol-mangling-version=v0 m.rs && nm m"
      })
  void realSymbolsReadAsLlvmReadsThem(String listSymbols) {
    Tools.require("llvm-cxxfilt-22");
    var box = new Sandbox(folder);
    box.write(
        "m.rs",
        "fn größe<const N: usize>(f: &dyn Fn(&str) -> [u8; N]) { f(\"\"); } fn main() { größe(&|_| [1, 2]) }");
    List<String> symbols =
        box.sh(listSymbols + " | grep -o ' _[ZR][^@]*' | cut -c2- | tee symbols").lines().toList();
    List<String> expected = box.sh("llvm-cxxfilt-22 <symbols").lines().toList();

    assertThat(symbols).hasSizeGreaterThan(300);
    assertThat(
            IntStream.range(0, symbols.size())
                .filter(
                    i ->
                        !expected.get(i).equals(symbols.get(i))
                            && !expected.get(i).matches(".*::h\\p{XDigit}{16}.*"))
                .filter(i -> !Demangler.signature(symbols.get(i)).equals(expected.get(i)))
                .mapToObj(symbols::get))
        .as("symbols that LLVM reads otherwise")
        .isEmpty();
    assertThat(symbols).noneMatch(symbol -> Demangler.name(symbol).equals(symbol));
  }

  @Test
  void theRareCornersOfTheGrammarsReadAsLlvmReadsThem() {
    var box = new Sandbox(folder);
    List<String> symbols =
        seeds().stream().filter(symbol -> !symbol.matches(".*17h\\p{XDigit}{16}E.*")).toList();
    box.write("symbols", String.join("\n", symbols));

    assertThat(symbols.stream().map(Demangler::signature))
        .doesNotContainAnyElementsOf(symbols)
        .containsExactlyElementsOf(box.sh("llvm-cxxfilt-22 <symbols").lines().toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      _ZN3app3maxIiEET_S1_S1_                 | app::max<int>
      _ZNK3app4Grid4nameB5cxx11Ev.cold        | app::Grid::name.cold
      _ZL4stepi.__uniq.123.llvm.456           | step
      _Znwm@plt                               | operator new@plt
      _ZZ4workiENKUlT_E0_clIiEEDaS_           | work::{lambda#2}::operator()<int>
      _ZThn8_N1A1fEi                          | non-virtual thunk to A::f
      _ZN1m13Grid$LT$T$GT$13gr$uf6$$udf$e17h7cf77cc8be1fcea7E.llvm.7 | m::Grid<T>::größe
      _ZN1m4main28_$u7b$$u7b$closure$u7d$$u7d$17h0123456789abcdefE   | m::main::{{closure}}
      _RINvMCs1_1mINtB3_4GridmE4sortjEB3_     | m::Grid<u32>::sort<usize>
      _RNvMCs1_1mSh3len                       | <[u8]>::len
      memcpy                                  | memcpy
      _Zebra                                  | _Zebra
      _Reset                                  | _Reset
      """)
  void aNameHasNoTypesTagsOrHashes(String symbol, String name) {
    assertThat(Demangler.name(symbol)).isEqualTo(name);
  }

  @Test
  void symbolsThatLlvmGivesUpOnAreReadToo() {
    assertThat(Demangler.signature("_ZZ4mainENK3$_0clIiEEDaT_"))
        .isEqualTo("auto main::$_0::operator()<int>(int) const");
    assertThat(Demangler.signature("_Z1fIiEN1AIXsrSt5is_okIT_E5valueEE4typeEv"))
        .isEqualTo("A<std::is_ok<int>::value>::type f<int>()");
  }

  @Test
  void aSymbolThatWouldNeverEndStaysAsItIs() {
    var doubling = new StringBuilder("_Z1f1AIiE");
    for (int i = 0; i < 35; i++) {
      String last = "S" + Integer.toString(i, 36).toUpperCase(Locale.ROOT) + "_";
      doubling.append("S_I" + last + last + "E");
    }
    List<String> symbols =
        List.of(
            doubling.toString(),
            "_Z1f" + "P".repeat(60_000) + "i",
            "_Z" + "Z".repeat(60_000),
            "_ZN1AcvT_IS0_EEv",
            "_RINvC1a1f" + "R".repeat(60_000) + "hE",
            "_RNvB_1a");

    assertThat(symbols).allMatch(symbol -> Demangler.signature(symbol).equals(symbol));
  }

  @Test
  void damagedSymbolsGiveSomeNameThatFitsARow() {
    List<String> seeds = seeds();
    var random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      String head = seeds.get(random.nextInt(seeds.size()));
      String tail = seeds.get(random.nextInt(seeds.size()));
      String spliced =
          head.substring(0, random.nextInt(head.length()))
              + tail.substring(random.nextInt(tail.length()));
      SymbolFuzzer.fuzzerTestOneInput(spliced.getBytes(UTF_8));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      <m::Countdown as core::iter::Iterator>::next           | <Countdown as Iterator>::next       | <Countdown as Iterator>::next
      <a::Map<I,F> as b::Iterator>::fold<u8, fn(u8) -> u8>   | <Map<I,F> as Iterator>::fold<u8, fn(u8) -> u8> | <Map as Iterator>::fold
      core::slice::<impl [T]>::sort<u8>                      | core::slice::<impl [T]>::sort<u8>   | <impl [T]>::sort
      app::(anonymous namespace)::run::$_0::operator()       | app::run::{lambda}                  | run::{lambda}
      std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >::find | std::string::find | string::find
      app::operator<<int>                                    | app::operator<<int>                 | app::operator<
      app::Ptr<a::B>::operator->                             | app::Ptr<a::B>::operator->          | Ptr::operator->
      """)
  void aRowShowsWhatTheSourceSays(String name, String shortened, String brief) {
    assertThat(Names.shorten(name)).isEqualTo(shortened);
    assertThat(Names.brief(name)).isEqualTo(brief);
  }

  @Test
  void anImplBlockIsNamedByItsTypeAndTrait() {
    String symbol =
        "_ZN36_$LT$m..Grid$u20$as$u20$m..Shape$GT$4area28_$u7b$$u7b$closure$u7d$$u7d$17h0123456789abcdefE";

    assertThat(
            SourceNames.ofQualified(
                "m::{impl#3}::area::{closure#1}<m::{impl#0}::f::{closure_env#0}>", symbol))
        .isEqualTo("<m::Grid as m::Shape>::area::{closure#1}<m::f::{closure#0}>");
    assertThat(SourceNames.ofQualified("m::{impl#3}::exported", "exported"))
        .isEqualTo("m::exported");
    assertThat(SourceNames.ofUnscoped("area", "_ZNK1m4Grid4areaEv")).isEqualTo("m::Grid::area");
  }

  private static List<String> seeds() {
    return new String(LocalFiles.read(Fixtures.path(SEEDS)), UTF_8).lines().toList();
  }
}
