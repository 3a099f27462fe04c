package dev.hotlens.analysis.code;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hotlens.cli.Cli;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.io.Monitor;
import dev.hotlens.protocol.Settings;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.load.WorkspaceLoader;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code hotlens asm}, against perf's samples and llvm-objdump's listing. */
class AsmTest {
  private static final String FLAT = " --profile flat.perf.data";
  private Sandbox box;

  @BeforeEach
  void makeRoom(@TempDir Path folder) {
    box = new Sandbox(folder.resolve("é dir"));
  }

  private List<JsonObject> rows(String subjectAndFlags) {
    return objects(json(subjectAndFlags), "instructions");
  }

  private JsonObject json(String subjectAndFlags) {
    return JsonParser.parseString(box.run("asm --root ./ --format json " + subjectAndFlags).out())
        .getAsJsonObject();
  }

  private static List<JsonObject> objects(JsonObject in, String field) {
    return in.getAsJsonArray(field).asList().stream().map(JsonElement::getAsJsonObject).toList();
  }

  private static String text(JsonObject row, String field) {
    return row.get(field).isJsonNull() ? "" : row.get(field).getAsString();
  }

  private static long addressOf(JsonObject row) {
    return Long.decode(text(row, "address"));
  }

  private static long samplesOf(List<JsonObject> rows) {
    return rows.stream().mapToLong(row -> row.get("count").getAsLong()).sum();
  }

  @Test
  void eachAddressHasPerfsSamples() {
    box.with("recordings");
    Map<Long, Long> expected =
        box.sh("perf script -f -i lld.perf.data -G -F ip,dso")
            .lines()
            .filter(line -> line.endsWith("app-lld)"))
            .map(line -> Long.parseLong(line.strip().split(" ", 2)[0], 16))
            .collect(Collectors.groupingBy(address -> address, Collectors.counting()));

    List<JsonObject> rows = rows("spin --profile lld.perf.data");

    Map<Long, Long> found = new HashMap<>();
    rows.forEach(row -> found.put(addressOf(row), row.get("count").getAsLong()));
    expected.keySet().retainAll(found.keySet());
    found.values().removeIf(count -> count == 0);
    assertThat(found).hasSizeGreaterThan(5).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "plain,intel",
    "plain,att",
    "i386,intel",
    "gcc-dwarf-5,att",
    "aarch64,intel",
    "riscv64,intel"
  })
  void instructionsAreThoseOfLlvmObjdump(String binary, String syntax) {
    box.with("builds");
    String listing = box.sh("llvm-objdump-22 --disassemble-symbols=main bin/" + binary);
    // After the return come the bytes that pad to the next function.
    List<Long> expected =
        Pattern.compile("(?m)^ *([0-9a-f]+):\\s")
            .matcher(listing.substring(0, listing.lastIndexOf("\tret")))
            .results()
            .map(row -> Long.parseLong(row.group(1), 16))
            .toList();

    List<JsonObject> rows =
        rows(
            "main --profile profiles/plain.txt --binary bin/%s --syntax %s"
                .formatted(binary, syntax));

    assertThat(rows).extracting(AsmTest::addressOf).isEqualTo(expected);
    assertThat(rows)
        .anyMatch(
            row -> row.has("jumpsTo") && expected.contains(Long.decode(text(row, "jumpsTo"))));
    assertThat(rows)
        .anyMatch(row -> text(row, "text").endsWith("<digest>") && text(row, "line").equals("8"));
    assertThat(rows.stream().anyMatch(row -> text(row, "text").contains("%")))
        .isEqualTo(syntax.equals("att"));
  }

  @Test
  void callsOfLibrariesAndVariablesAreNamed() {
    assertThat(box.with("recordings").run("asm main --root ./" + FLAT).out())
        .contains("<fork@plt>", "<descend>", "<result>", "<in_thread>");
  }

  @Test
  void anInlinedLineListsItsHottestCopyFirst() {
    box.with("recordings");
    JsonObject listing = json("src/step.h:3" + FLAT);

    List<JsonObject> copies = objects(listing, "copies");
    assertThat(copies)
        .extracting(copy -> text(copy, "name"))
        .containsExactlyInAnyOrder("spin", "plugin_work");
    assertThat(copies)
        .extracting(copy -> copy.get("count").getAsLong())
        .isSortedAccordingTo(Comparator.reverseOrder());
    List<JsonObject> rows = objects(listing, "instructions");
    assertThat(rows)
        .allMatch(row -> text(row, "line").equals("3") && text(row, "function").equals("step"));
    String[] ofPerf =
        box.read("expected/flat.lines.tsv")
            .lines()
            .filter(line -> line.contains("step.h\t3\t"))
            .findFirst()
            .orElseThrow()
            .split("\t", -1);
    assertThat(samplesOf(rows)).isEqualTo(Long.parseLong(ofPerf[2]));
  }

  @Test
  void aCallsLineHoldsWhatWasInlinedThere() {
    box.with("recordings");
    List<JsonObject> ofStep = rows("step --top 1" + FLAT);

    assertThat(rows("src/app.c:12" + FLAT)).isNotEmpty().hasSameSizeAs(ofStep);
    assertThat(ofStep).allMatch(row -> text(objects(row, "inlinedAt").get(0), "line").equals("12"));
  }

  @Test
  void linesFollowEdits() {
    box.with("recordings").commit();
    List<JsonObject> before = rows("src/step.h:3" + FLAT);
    box.edit(
        "src/step.h", "  state ^= state << 13;", "  // new\r\n  // too\r\n  state ^= state << 12;");

    assertThat(rows("src/step.h:5" + FLAT))
        .allMatch(row -> text(row, "line").equals("5") && !row.has("stale"))
        .extracting(AsmTest::addressOf)
        .isEqualTo(before.stream().map(AsmTest::addressOf).toList());
    Tools.Result atNewLine = box.run("asm src/step.h:2 --root ./" + FLAT);
    assertThat(atNewLine.err())
        .contains("src/step.h:2 was not in the build", "the function around it");
    assertThat(atNewLine.out()).contains("step.h:4 (stale)  state ^= state << 13;");
  }

  @Test
  void aProfileWithoutAddressesGivesTheCountsOfLinesAndSaysSo() {
    box.with("demo");
    String flags = " --profile profiles/production.afdo --binary bin/logstats";
    String[] ofLlvm =
        box.read("expected/production.lines.tsv")
            .lines()
            .filter(line -> line.contains("request.c\t22\t"))
            .findFirst()
            .orElseThrow()
            .split("\t", -1);

    assertThat(rows("src/request.c:22" + flags))
        .isNotEmpty()
        .allMatch(row -> text(row, "count").equals(ofLlvm[2]));
    assertThat(text(json("main" + flags), "countsOf")).isEqualTo("lines");
    assertThat(box.run("asm main --root ./" + flags).err()).contains("has no addresses");
  }

  /** Returns the flags that name the profile and the binary. */
  private String rebuildAfterProfiling() {
    box.write("a.c", "volatile int sink;\nint main(void) {\n  sink = 7;\n  return 0;\n}\n");
    box.write("a.prof", "main:900:1\n 1: 900\n 2: 5\n");
    box.sh("clang-22 -O1 -g a.c -o app");
    String flags = " --profile a.prof --binary app";
    box.sh("touch -d '2 hours ago' a.c app && touch -d '1 hour ago' a.prof");
    box.annotate(flags.strip());
    box.edit("a.c", "  sink = 7;", "  sink = 8;\n  if (sink) sink++;\n  sink = 7;");
    box.sh("clang-22 -O1 -g a.c -o app");
    return flags;
  }

  @Test
  void aRebuiltBinaryKeepsItsOwnLinesUnderAnOlderProfile() {
    String flags = rebuildAfterProfiling();

    assertThat(rows("a.c:5" + flags))
        .singleElement()
        .satisfies(
            row -> assertThat(text(row, "text")).contains("7"),
            row -> assertThat(text(row, "count")).isEqualTo("900"));
    assertThat(rows("a.c:3" + flags)).isNotEmpty().allMatch(row -> row.get("count").isJsonNull());
  }

  @Test
  void theBuiltTextIsComparedOnceForAllRequests() {
    rebuildAfterProfiling();
    LoadedProfile profile =
        WorkspaceLoader.load(
                Snapshot.empty(box.root(), box.environment()),
                Settings.ofFiles(List.of("a.prof"), List.of("app")),
                Monitor.NONE)
            .active();
    Path file = box.path("a.c");

    assertThat(profile.fileAsBuilt(file).trackOnDisk())
        .isSameAs(profile.fileAsBuilt(file).trackOnDisk())
        .isNotSameAs(profile.file(file).trackOnDisk());
  }

  @Test
  void takesANameAsTheSourceWritesIt() {
    box.write(
        "a.cpp",
        """
        #define OWN __attribute__((noinline))
        volatile int sink;
        namespace geo { struct Box { OWN void grow(int n) { sink = n; } OWN void grow() { sink = 2; } };
        template <class T> OWN void put(T n) { sink = n * 3; } }
        OWN void put(char n) { sink = -n; }
        int main() { geo::Box b; b.grow(1); b.grow(); geo::put(sink); geo::put(2.5); put('a'); }
        """);
    box.write("a.prof", "main:9:1\n 0: 9\n");
    box.sh("clang++-22 -O0 -g a.cpp -o app");
    Map.of(
            "grow", "_ZN3geo3Box4growEi _ZN3geo3Box4growEv",
            "Box::grow(int)", "_ZN3geo3Box4growEi",
            "geo::put", "_ZN3geo3putIiEEvT_ _ZN3geo3putIdEEvT_",
            "put<double>", "_ZN3geo3putIdEEvT_",
            "put", "_Z3putc",
            "_ZN3geo3Box4growEv", "_ZN3geo3Box4growEv")
        .forEach(
            (typed, symbols) ->
                assertThat(objects(json(typed + " --profile a.prof --binary app"), "copies"))
                    .as(typed)
                    .extracting(copy -> text(copy, "linkageName"))
                    .containsExactlyInAnyOrder(symbols.split(" ", -1)));
  }

  @Test
  void sourceTextCannotControlTheTerminal() {
    box.write("a.c", "int main(void) { return 0; } /* \033[2J \u202e */\n");
    box.write("a.prof", "main:9:1\n 0: 9\n");
    box.sh("clang-22 -w -g a.c -o app");

    assertThat(box.run("asm main --root ./ --profile a.prof --binary app").out())
        .contains("[2J")
        .doesNotContain("\033", "\u202e");
  }

  @Test
  void saysWhyThereIsNothingToList() {
    box.with("recordings");
    assertThat(box.failure("asm nope --root ./" + FLAT))
        .contains("no code of a function named nope");
    assertThat(box.failure("asm src/app.c:99 --root ./" + FLAT)).contains("has no line 99");
    assertThat(box.failure("asm src/app.c:2 --root ./" + FLAT))
        .contains("no instruction for src/app.c:2");
    assertThat(box.failure("asm cases.tsv:1 --root ./" + FLAT)).contains("no code from cases.tsv");

    box.sh("llvm-strip-22 bin/app bin/libplugin.so");
    assertThat(box.failure("asm spin --root ./" + FLAT)).contains("-g");
  }

  @Test
  void anotherProcessorNeedsAnObjdump() {
    box.with("builds");
    Tools.Result result =
        Cli.in(
            box.environment().with(Map.of("PATH", box.root().toString())),
            "",
            "asm",
            "main",
            "--root",
            box.root(),
            "--profile",
            "profiles/plain.txt",
            "--binary",
            "bin/aarch64");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("no objdump on PATH", "Install llvm-objdump");
  }
}
