package dev.hotlens.workspace.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hotlens.cli.Cli;
import dev.hotlens.cli.Main;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordTest {
  @TempDir Path folder;

  private static Map<String, String> verdicts(Sandbox box, String files) {
    Map<String, String> verdicts = new HashMap<>();
    for (JsonElement each : json(box, files).getAsJsonArray("functions")) {
      JsonObject row = each.getAsJsonObject();
      verdicts.put(
          row.get("name").getAsString() + ":" + row.get("line"), row.get("verdict").getAsString());
    }
    return verdicts;
  }

  private static JsonObject json(Sandbox box, String files) {
    return JsonParser.parseString(
            box.run("compare " + files + "--root ./ --all --format json").out())
        .getAsJsonObject();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-gsplit-dwarf -Wl,--build-id=none"})
  void runsOutliveTheirBuildAndTextAndAMoveOfTheTree(String flags) throws IOException {
    Sandbox box = PageFaults.in(folder.resolve("my café"));
    PageFaults.build(box, flags);
    box.sh("git init -q");
    box.run(PageFaults.RECORD + "-- ./app");
    PageFaults.improve(box, flags);
    assertThat(box.run(PageFaults.RECORD + "./app").err())
        .contains("Kept as .hotlens/runs/run-2.data", "hotlens compare");
    box.edit("a.c", "// Improved.", "// Still\n// typing.");
    box.sh("rm -f app *.dwo");
    // The new place has a home of its own, and so nothing in any cache.
    var moved = new Sandbox(Files.move(box.root(), folder.resolve("moved")));

    assertThat(verdicts(moved, ""))
        .containsAllEntriesOf(Map.of("slow:6", "faster", "other:9", "same", "main:12", "faster"));
    assertThat(moved.run("annotate --root ./").err())
        .contains("with app")
        .doesNotContain("debug info", "rebuilt");
    assertThat(moved.sh("git status --porcelain")).isEqualTo("?? a.c\n");
  }

  @Test
  void repeatsShowAChangeThatOneRunCannot() {
    Sandbox box = PageFaults.in(folder);
    box.edit("a.c", "TOUCH(2001)", "TOUCH(1)");
    PageFaults.build(box, "");
    box.run(PageFaults.RECORD + "--repeat 3 -o ./out/a.data ./app");
    box.run(PageFaults.RECORD + "-o ./out/single.data ./app");
    box.edit("a.c", "TOUCH(2000)", "TOUCH(1880)");
    PageFaults.build(box, "");
    box.run(PageFaults.RECORD + "--repeat 3 -o ./out/b.data ./app");

    JsonObject repeated = json(box, "./out/a.data ./out/b.data ");

    assertThat(repeated.get("verdict").getAsString()).isEqualTo("faster");
    assertThat(repeated.getAsJsonObject("before").get("repeats").getAsInt()).isEqualTo(3);
    // The figure is that of one run, with the faults of starting a process.
    assertThat(repeated.getAsJsonObject("before").get("events").getAsDouble())
        .isBetween(2000.0, 2300.0);
    assertThat(json(box, "./out/single.data ./out/b.data ").get("verdict").getAsString())
        .isEqualTo("same");
    assertThat(box.path(".hotlens")).doesNotExist();
  }

  @Test
  void aFailedRunIsKeptAndNotTakenForAFastOne() {
    Sandbox box = PageFaults.in(folder);
    box.run(PageFaults.RECORD + "./app");

    assertThat(box.failure(PageFaults.RECORD + "--repeat 5 ./app 3"))
        .contains("ended with status 3", "run-2.data");
    assertThat(box.run("compare --root ./").err())
        .contains("run-2.data ended with status 3", "different commands");
  }

  @Test
  void theProgramHasTheInputAndOutputAndCtrlCKeepsTheRun() throws Exception {
    Tools.require("perf");
    var box = new Sandbox(folder);
    // Surefire lists the class path here, and puts only a jar of its own in the usual property.
    String classPath =
        System.getProperty("surefire.test.class.path", System.getProperty("java.class.path"));
    String java = System.getProperty("java.home") + "/bin/java";
    ProcessBuilder builder =
        Tools.builder(
            Tools.homeOf(folder),
            List.of(
                java,
                "-cp",
                classPath,
                Main.class.getName(),
                "record",
                "sh",
                "-c",
                "read word; echo \"$word in $LC_ALL\"; exec cat"));
    builder.environment().put("HOTLENS_USER_LC_ALL", "POSIX");
    Process hotlens =
        builder.directory(folder.toFile()).redirectError(box.path("said").toFile()).start();
    try {
      hotlens.getOutputStream().write("hello\n".getBytes(UTF_8));
      hotlens.getOutputStream().flush();
      assertThat(hotlens.inputReader(UTF_8).readLine()).isEqualTo("hello in POSIX");

      // Java treats this signal as it does Ctrl-C, which a build in the background may ignore.
      hotlens.toHandle().destroy();

      assertThat(hotlens.waitFor(1, TimeUnit.MINUTES)).isTrue();
      assertThat(box.read("said"))
          .contains("Kept as .hotlens/runs/run-1.data")
          .doesNotContain("error");
    } finally {
      hotlens.destroyForcibly();
    }
  }

  /** Records with a PATH that has nothing but a perf which is this script, if there is one. */
  private Tools.Result withPerf(String script) {
    var box = new Sandbox(folder);
    if (!script.isEmpty()) {
      assertThat(box.write("bin/perf", "#!/bin/sh\n" + script).toFile().setExecutable(true))
          .isTrue();
    }
    Environment environment = box.environment().with(Map.of("PATH", box.path("bin").toString()));
    return Cli.in(environment, "", "record", "--root", folder, "--", "/bin/true");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          perf_event_paranoid setting is 4:                              | sudo sysctl kernel.perf_event_paranoid=2
          tweaking perf_event_paranoid. The current value is 3:          | sudo sysctl kernel.perf_event_paranoid=2
          perf_event_paranoid setting is 2:                              | --cap-add PERFMON
          No permission to enable cpu-clock event.                       | --cap-add PERFMON
          WARNING: perf not found for kernel 6.8.0-45                    | perf is not installed
          The cpu-clock event is not supported.                          | perf cannot record: The cpu-clock event is not supported.
          """)
  void aRefusalGetsItsFixAndLeavesNoRun(String complaint, String advice) {
    Tools.Result result = withPerf("echo '" + complaint + "' >&2; exit 255");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains(advice);
    assertThat(Folders.list(folder.resolve(".hotlens/runs"))).isEmpty();
  }

  @Test
  void withoutPerfThePackageIsNamed() {
    assertThat(withPerf("").err()).contains("perf is not installed");
    assertThat(PerfFlags.installCommand("ID_LIKE=debian\nID=ubuntu\n"))
        .contains("linux-tools-$(uname -r)");
    assertThat(PerfFlags.installCommand("ID=\"rocky\"\nID_LIKE=\"rhel centos fedora\"\n"))
        .isEqualTo("sudo dnf install perf");
  }

  @Test
  void itAsksForLessUntilPerfAgrees() {
    Tools.Result result =
        withPerf(
            """
            case "$*" in
              *--no-bpf-event*) echo "Error: unknown option no-bpf-event" >&2; exit 129 ;;
              *"cpu-clock "*) echo "perf_event_paranoid setting is 2:" >&2; exit 255 ;;
              *--user-callchains*) ;;
              *) echo "perf_event_paranoid setting is 2:" >&2; exit 255 ;;
            esac
            case "$*" in
              *"-m "[28]M*) echo "Permission error mapping pages." >&2; exit 255 ;;
            esac
            echo "$*" > "${0%/*}/flags"
            """);

    assertThat(new Sandbox(folder).read("bin/flags"))
        .contains("-e cpu-clock:u", "-m 1M", "dwarf,16384", "-- /bin/true");
    assertThat(result.err()).contains("left no recording");
  }

  @Test
  void aProgramThatIsNotThereIsNamed() {
    assertThat(new Sandbox(folder).failure("record --root ./ -- ./app"))
        .contains("app was not found");
  }

  @Test
  void theTextOfTheBuildIsKeptThoughTheFileWasEditedSince() {
    Sandbox box = PageFaults.in(folder).commit();
    String built = box.read("a.c");
    box.write("a.c", "// Not\n// built.\n" + built);

    box.run(PageFaults.RECORD + "./app");

    assertThat(box.sh("cat .hotlens/runs/run-1.data.hotlens-run/texts/*")).isEqualTo(built);
  }
}
