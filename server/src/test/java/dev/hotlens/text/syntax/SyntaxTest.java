package dev.hotlens.text.syntax;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.text.Document;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxTest {
  private static Syntax parse(String file, String text) {
    return new Syntax(Path.of(file), Document.of(text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a.c   | static const char *const names[N] = {"a"}, *last;      | VALUE names, VALUE last
      a.c   | typedef void (*handler)(int code);                     | ALIAS handler
      a.c   | typedef struct tag { int bits : 3; } alias;            | TYPE tag, TYPE alias, FIELD bits
      a.c   | struct node *find(struct node *root) { return 0; }     | FUNCTION find
      a.c   | struct __attribute__((packed)) wire { char c; };       | TYPE wire, FIELD c
      a.c   | int hits __read_mostly; int waits GUARDED_BY(lock);    | VALUE hits, VALUE waits
      a.c   | enum { FIRST = 1 << 2, SECOND };                       | VALUE FIRST, VALUE SECOND
      a.c   | struct opaque; REGISTER(thing);                        | ''
      a.cpp | std::map<int, std::vector<int>> cache{};               | VALUE cache
      a.cpp | template <class T = int> T twice(T x) { return x; }    | FUNCTION twice
      a.cpp | A::A() : x_{1}, y_(2) { run(); }                       | FUNCTION A
      a.cpp | class A final : public B<int> { void f() const; };     | TYPE A, PROTOTYPE f
      a.rs  | pub(crate) static mut TABLE: [u8; 4] = [0; 4];         | VALUE TABLE
      a.rs  | struct S<T> { pub a: HashMap<T, u8>, b: u8 }           | TYPE S, FIELD a, FIELD b
      a.rs  | impl<T> S<T> { const fn new<'a>(x: &'a T) -> Self {} } | FUNCTION new
      a.rs  | macro_rules! twice { ($x:expr) => { $x * 2 }; }        | MACRO twice
      """)
  void findsWhatALineDefines(String file, String line, String expected) {
    assertThat(
            parse(file, line).definitionsAt(1).stream()
                .map(each -> each.kind() + " " + each.name())
                .collect(joining(", ")))
        .isEqualTo(expected);
  }

  @Test
  void bothArmsOfAConditionMayOpenTheSameBlock() {
    Syntax syntax =
        parse(
            "a.c",
            """
        void f(void) {
        #if A
          for (;;) {
        #else
          while (1) {
        #endif
            work();
          }
        }
        void g(void) {}
        """);

    assertThat(syntax.functions()).extracting(Node::lastLine).containsExactly(9, 10);
    assertThat(syntax.nodeAt(7).depthIn(Node.Kind.LOOP)).isEqualTo(1);
  }

  @Test
  void aMacroMayStandForAnAccessLabel() {
    assertThat(
            parse("a.hpp", "class A {\nVISIBLE_IN_TESTS:\n  int f() { return 1; }\n};").functions())
        .hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.cpp", "a.rs"})
  void anyTextParses(String file) {
    String[] words =
        "{ } ( ) [ ] ; , : :: < > = => | ? ! ' # \" if else for while do switch case match loop fn let struct enum return x Y 1 \n \n \n#if \n#else\n \n#endif\n \n#define"
            .split(" ", -1);
    var random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      String text =
          (round % 2 == 0 ? "fn f() {" : "")
              + random
                  .ints(random.nextInt(40), 0, words.length)
                  .mapToObj(i -> words[i])
                  .collect(joining(" "));
      Syntax syntax = parse(file, text);

      for (int line = 1; line <= syntax.lineCount(); line++) {
        assertThat(syntax.nodeAt(line).lastLine()).as(text).isBetween(1, syntax.lineCount());
        int number = line;
        assertThat(syntax.definitionsAt(line))
            .as(text)
            .allMatch(each -> each.lines().holds(number));
      }
      syntax.functions().forEach(syntax::localsOf);
    }
  }

  @Test
  void deepNestingDoesNotOverflowTheStack() {
    assertThat(parse("a.c", "void f() " + "{ if (x) ".repeat(50_000)).functions()).hasSize(1);
  }
}
