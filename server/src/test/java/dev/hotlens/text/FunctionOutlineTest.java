package dev.hotlens.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class FunctionOutlineTest {
  private static List<String> outline(String file, String text) {
    return FunctionOutline.of(Path.of(file), Document.of(text)).functions().stream()
        .map(
            each ->
                "%s %d/%d-%d"
                    .formatted(
                        each.qualifiedName(), each.firstLine(), each.nameLine(), each.lastLine()))
        .toList();
  }

  @Test
  void cFunctionsAreToldFromDataAndMacros() {
    String text =
        """
        #define OPEN(x) \\
          if (x) {
        struct point { int x; } origin = { f(1) };
        static __attribute__((noinline)) struct point *
        first(const char *s) { /* } */
          return s == "}" ? 0 : &origin;
        }
        int old_style(a, b)
          int a; char *b;
        { return a; }
        #ifdef WIDE
        void twice(long n) {
        #else
        void twice(int n) {
        #endif
        }
        void (*handler(int n))(int) { return 0; }
        API(int) locked(void) REQUIRES(lock) {}
        """;

    assertThat(outline("a.c", text))
        .containsExactly(
            "first 4/5-7",
            "old_style 8/8-10",
            "twice 14/14-16",
            "handler 17/17-17",
            "locked 18/18-18");
  }

  @Test
  void cppFunctionsHaveTheirScopes() {
    String text =
        """
        namespace app VISIBLE(default) {
        template <class T, int N = 2> class Box final : public Base<T> {
         public:
          Box(int n = {}) : size{n}, data(n) {}
          bool operator()(int) const { return [] { return true; }(); }
          operator bool() const { return true; }
          enum Kind { A = f(1) };
        };
        template <class T>
        Box<T>::~Box() noexcept(true) {
        }
        auto size(std::function<int(int)> f) -> decltype(f(1)) { return 1; }
        }
        extern "C" { int main() {} }
        """;

    assertThat(outline("vector", text))
        .containsExactly(
            "app::Box::Box 4/4-4",
            "app::Box::operator() 5/5-5",
            "app::Box::operator bool 6/6-6",
            "app::Box::~Box 9/10-11",
            "app::size 12/12-12",
            "main 14/14-14");
  }

  @Test
  void rustFunctionsHaveTheirTypesAndTraits() {
    String text =
        """
        enum Kind { A = 1 } struct Grid { cells: [u8; 9], next: fn(u8) -> u8 }
        impl<'a, T: Fn() -> u8> Display for Grid<'a, T> {
            #[inline]
            pub(crate) fn fmt(&self, row: [u8; 3]) -> impl Iterator<Item = u8> {
                fn inner() {}
            }
        }
        mod tests { fn works() { let c = '}'; } }
        """;

    assertThat(outline("a.rs", text))
        .containsExactly("Display::Grid::fmt 3/4-6", "tests::works 8/8-8");
  }

  @Test
  void aMissingBraceCostsNoOtherFunction() {
    String text = "void a() {\n  if (x) {\n}\nvoid b() {\n  y();\n\nvoid c() {\n}\n";

    assertThat(outline("a.c", text)).containsExactly("a 1/1-3", "b 4/4-5", "c 7/7-8");
  }
}
