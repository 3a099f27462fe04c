package dev.hotlens.workspace.locate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Cli;
import dev.hotlens.cli.Sandbox;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which text counts are placed with. In the profile, each line counts its own number times 100. */
class ProfiledTextTest {
  private static final String SOURCE =
      """
      int g;
      void first(void) {
        g += 300;
        g += 400;
      }
      int main(void) {
        g += 700;
        return 800;
      }
      """;

  private Sandbox box;

  @BeforeEach
  void writeSourceAndProfile(@TempDir Path folder) {
    box = new Sandbox(folder.resolve("work"));
    box.write("a.c", SOURCE);
    box.write("p.txt", "first:700:1\n 1: 300\n 2: 400\nmain:1500:1\n 1: 700\n 2: 800\n");
    box.write(".gitignore", "app\np.txt\n");
  }

  /** The counts that are not marked stale, by line. */
  private Map<Integer, Integer> fresh(String flags) {
    Annotated shown = box.annotate(flags);
    Map<Integer, Integer> counts = new TreeMap<>();
    shown
        .counts()
        .forEach(
            (place, count) -> {
              if (!shown.lines("stale").containsKey(place)) {
                counts.put(Integer.valueOf(place.replaceFirst(".*:", "")), Integer.valueOf(count));
              }
            });
    return counts;
  }

  private void commitHoursAgo(int hours) {
    box.sh(
        "git init -q -b main . && git add -A && GIT_COMMITTER_DATE=\"$(date -Rd '%d hours ago')\" git -c user.name=t -c user.email=t@example.org commit -qm change"
            .formatted(hours));
  }

  @Test
  void aNewerCommitOfAnotherBranchIsNotTaken() {
    commitHoursAgo(3);
    box.sh("git checkout -qb side && sed -i s/400/999/ a.c");
    commitHoursAgo(2);
    box.sh("git checkout -q main && gcc -g a.c -o app && touch -d '1 hour ago' app");

    assertThat(fresh("")).isEqualTo(Map.of(3, 300, 4, 400, 7, 700, 8, 800));
  }

  @Test
  void columnsOutweighAFilesTime() {
    box.sh("gcc -g a.c -o app && touch p.txt");
    box.edit("a.c", "  g += 400", "  if (g)\n    return;\n  g += 400");
    box.sh("touch -d '1 day ago' a.c");

    assertThat(fresh("")).isEqualTo(Map.of(9, 700, 10, 800));
    assertThat(box.annotate("").messages()).contains("have changed since", "first");
  }

  @Test
  void anyCommandKeepsTheTextForALaterEdit() {
    box.sh("gcc -g a.c -o app && touch p.txt");
    box.run("top --root ./");
    box.edit("a.c", "  g += 300;\n", "  g = 0;\n  g += 333;\n");

    assertThat(fresh("")).isEqualTo(Map.of(5, 400, 8, 700, 9, 800));
  }

  @Test
  void aRevisionThatWasNotBuiltIsNamedAndPassedOver() {
    box.write("a.c", "// Old.\n" + SOURCE);
    commitHoursAgo(1);
    box.write("a.c", SOURCE);
    box.sh("gcc -g a.c -o app && touch p.txt");

    assertThat(box.annotate("--revision HEAD").messages())
        .contains("'HEAD' is not the one that was built");
    assertThat(fresh("--revision HEAD")).containsOnlyKeys(3, 4, 7, 8);
  }

  @Test
  void aProfileFromBeforeARebuildIsPlacedWithTheCommitOfItsTime() {
    commitHoursAgo(3);
    box.edit("a.c", "  g += 300;\n", "");
    box.edit("a.c", "  g += 700", "  g = 0;\n  g += 700");
    box.sh("clang-22 -g a.c -o app && touch -d '2 hours ago' p.txt");

    assertThat(fresh("")).isEqualTo(Map.of(3, 400, 7, 700, 8, 800));
  }

  @Test
  void aCommittedProfileIsAsOldAsItsCommit() {
    box.write(".gitignore", "app\n");
    commitHoursAgo(3);
    box.edit("a.c", "  g += 700", "  g = 0;\n  g += 700");
    commitHoursAgo(2);
    box.sh("git clone -q . ../clone && cd ../clone && clang-22 -g a.c -o app");
    box = new Sandbox(box.root().resolveSibling("clone"));

    assertThat(fresh("")).isEqualTo(Map.of(3, 300, 4, 400, 8, 700, 9, 800));
  }

  @Test
  void withoutThatTextAFunctionWhoseCountsMissItsCodeIsStale() {
    box.edit("a.c", "  g += 400", "  // Why.\n  g += 400");
    box.sh("clang-22 -g a.c -o app && touch -d '2 hours ago' p.txt");

    assertThat(fresh("")).isEqualTo(Map.of(8, 700, 9, 800));
    assertThat(box.annotate("").messages()).contains("no longer fit");
  }

  @Test
  void membersThatGccDeclaresOnTheLineOfTheirClassAreNotStale() {
    box.write(
        "a.cpp",
        "template <class T> struct Box { T get(); };\ntemplate <class T> T\nBox<T>::\nget() {\n  return 1;\n}\nint main() { return Box<int>().get(); }\n");
    box.write("p.txt", "_ZN3BoxIiE3getEv:9:1\n 2: 9\nmain:1:1\n 0: 1\n");
    box.sh("g++ -g a.cpp -o app && touch p.txt");

    assertThat(fresh("")).contains(entry(5, 9));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gcc -save-temps", "gcc -gno-column-info", "clang-22 -gdwarf-4"})
  void anUntouchedFileIsFreshHoweverItsColumnsWereCounted(String compiler) {
    box.write(
        "a.c",
        "\uFEFFint main(int g) { char *s = \"é\"; g += *s;\r\n#define TWICE(a) (a + a)\r\n\tg  =   TWICE(g);   g++;\r\n}\r\n");
    box.write("p.txt", "main:9:1\n 0: 4\n 2: 5\n");
    box.sh(compiler + " -w -g a.c -o app && touch p.txt");

    assertThat(fresh("")).isEqualTo(Map.of(1, 4, 3, 5));
  }

  @Test
  void aReplayGivesReorderedBranchesNoCounts() {
    String tenth = "(x % 10 == 0)\n      s = 10;\n";
    String odd = "(x % 2 == 1)\n      s = 2;\n";
    String program =
        "volatile int s;\nvoid pick(int x) {\n    if %s    else if %s}\nint main(void) {\n  for (int x = 0; x < 3000; x++)\n    pick(x);\n}\n";
    box.write("a.c", program.formatted(tenth, odd));
    box.write(
        "compile_commands.json",
        "[{\"directory\": \"%s\", \"file\": \"a.c\", \"command\": \"clang-22 -g -fprofile-generate -c a.c\"}]"
            .formatted(box.root()));
    box.commit().sh("clang-22 -g -fprofile-generate a.c -o app && ./app && rm p.txt");
    box.write("a.c", program.formatted(odd, tenth));

    Annotated shown = box.annotate("a.c --replay");

    assertThat(shown.counts()).containsEntry("a.c:10", "3000").doesNotContainKeys("a.c:4", "a.c:6");
    assertThat(shown.messages()).contains("edited since");
  }

  @Test
  void gitIsStartedAFewTimesHoweverManyFilesChanged() {
    box.sh(
        "seq 100 | while read i; do printf 'int f%d(int x) {\\n  return x;\\n}\\n' $i >f$i.c; echo \"#include \\\"f$i.c\\\"\" >>a.c; printf 'f%d:9:1\\n 1: 9\\n' $i >>p.txt; done");
    box.commit().sh("gcc -g a.c -o app && touch -d '1 hour ago' app && sed -i '1a x++;' f*.c");
    box.commit();
    Path trace = box.root().resolveSibling("trace");

    String counts =
        Cli.in(
                box.environment().with(Map.of("GIT_TRACE", trace.toString())),
                "",
                "annotate",
                "--root",
                box.root(),
                "--format",
                "json")
            .out();

    assertThat(counts).contains("f100.c").doesNotContain("stale");
    assertThat(box.read("../trace").lines().filter(line -> line.contains("built-in: git")))
        .hasSizeLessThan(20);
  }
}
