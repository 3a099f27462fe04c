package dev.hotlens.binary.demangle;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A plain name is the one that llvm-undname prints, without template arguments. */
class PlainNamesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "??BS@@QEBA_NXZ | S::operator bool | S::operator T",
        "??$val@$MPEAH1?g@@3HA@lib@@YAHXZ | lib::val<&g> | lib::val",
        "?walk@Walker@geo@@QEAAHH@Z | geo::Walker::walk | geo::Walker::walk",
        "?at@?$Grid@H$02@geo@@QEBAHH@Z | geo::Grid<int,3>::at | geo::Grid::at",
        "??6?$Grid@H$02@geo@@QEBAHH@Z | geo::Grid<int,3>::operator<< | geo::Grid::operator<<",
        "??$?MH@@YA_NUS@@H@Z | operator<<int> | operator<",
        "??0?$Box@PEBD@@QEAA@XZ | Box<const char *>::Box | Box::Box",
        "??1Box@0@QEAA@XZ | Box::Box::~Box | Box::Box::~Box",
        "?leaf@?A0x485FCEC4@@YAHHH@Z | `anonymous namespace'::leaf | (anonymous namespace)::leaf",
        "??R<lambda_0>@?0??main@@9@QEBA?A?<auto>@@H@Z | `main'::`1'::<lambda_0>::operator() | main::<lambda_0>::operator()",
        "??$twice@V<lambda_0>@?0??main@@9@@@YAHV<lambda_0>@?0??main@@9@@Z | twice<`lambda at a.cpp:42:19'> | twice",
        "?call@?$Fn@$$A6AHAEBN@ZP6AXXZ@lib@@SAXXZ | lib::Fn<int (const double &),void (*)()>::call | lib::Fn::call",
      })
  void aSymbolAndItsNameInAPdbGiveOnePlainName(String symbol, String inPdb, String plain) {
    assertThat(PlainNames.ofSymbol(symbol)).isEqualTo(plain);
    assertThat(PlainNames.ofSymbol(inPdb)).isEqualTo(plain);
  }

  @ParameterizedTest
  @ValueSource(strings = {"?", "?f", "?f@?$Box@H", "??_C@_03KJ@abc@", "?f@9@"})
  void whatCannotBeReadStaysAsItIs(String symbol) {
    assertThat(Demangler.name(symbol)).isEqualTo(symbol);
  }
}
