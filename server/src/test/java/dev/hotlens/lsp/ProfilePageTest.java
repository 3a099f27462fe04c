package dev.hotlens.lsp;

import static dev.hotlens.profile.perf.RecordingBuilder.HARDWARE;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.profile.perf.RecordingBuilder;
import dev.hotlens.profile.perf.RecordingBuilder.Field;
import dev.hotlens.protocol.FileParams;
import dev.hotlens.protocol.Hottest;
import dev.hotlens.protocol.ProfilePage;
import dev.hotlens.protocol.Requests;
import dev.hotlens.protocol.Spot;
import dev.hotlens.report.top.ConstructedRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A profile's page and the side bar, on recordings whose every stack is known. */
class ProfilePageTest {
  private static final String WITH_BASELINE =
      "{\"profiles\": [\"perf.data\"], \"baseline\": [\"before.data\"]}";

  private Sandbox box;
  private ConstructedRun run;

  @BeforeEach
  void buildProgram(@TempDir Path folder, @TempDir Path elsewhere) {
    box = new Sandbox(folder);
    run = new ConstructedRun(box, elsewhere);
    box.write(".hotlens.json", "{\"profiles\": [\"perf.data\"]}");
  }

  @Test
  void smallFramesStayInTheFlameGraphsTotal() throws IOException {
    Map<String, Integer> stacks = new HashMap<>(Map.of("main;big", 1800));
    for (int i = 0; i < ConstructedRun.SMALL_FUNCTIONS; i++) {
      stacks.put("small" + i, 1);
      stacks.put("main;small" + i, 1);
    }
    box.write("perf.data", run.recording(stacks));

    ProfilePage page = page("perf.data");

    ProfilePage.Frame all = requireNonNull(page.flame());
    assertThat(tooltips(all))
        .containsExactly(
            "main · 2.1K samples · 88%", "Frames of less than 0.05% each · 300 samples · 13%");
    assertThat(tooltips(all.children().get(0)))
        .containsExactly(
            "big · 1.8K samples · 75%", "Frames of less than 0.05% each · 300 samples · 13%");
    assertThat(requireNonNull(page.run()).unlisted()).isEqualTo("22.6% in 271 more functions");
  }

  @Test
  void smallFramesOfASampleProfileStayToo() throws IOException {
    box.write(
        "a.prof",
        "other:9001:1\n 0: big:9000\n  0: 9000\n 0: small1:1\n  0: 1\nsmall2:2:1\n 0: 2\nsmall3:3:1\n 0: 3\n");
    box.write(".hotlens.json", "{\"profiles\": [\"a.prof\"], \"binaries\": [\"app\"]}");

    ProfilePage.Frame all = requireNonNull(page("a.prof").flame());

    assertThat(all.children())
        .extracting(frame -> frame.value().intValue(), ProfilePage.Frame::merged)
        .containsExactly(tuple(9001, false), tuple(5, true));
    assertThat(all.value().intValue()).isEqualTo(9006);
  }

  @Test
  void topFunctionsOfAHardwareEventIncludeLibraries() throws IOException {
    box.write(
        "perf.data",
        run.recording(Map.of("main;other;crunch", 60, "main;other;big", 30, "main;other", 10)));

    ProfilePage page = page("perf.data");

    assertThat(page.functions())
        .extracting(Spot::label, Spot::line, Spot::columns)
        .containsExactly(
            tuple(
                "lib::crunch",
                2,
                new Spot.Columns("60.0%", "60", "60.0%", "libfast.so, from a.c:3")),
            tuple("big", 1, new Spot.Columns("30.0%", "30", "30.0%", "a.c:2")),
            tuple("other", 2, new Spot.Columns("10.0%", "10", "100.0%", "a.c:3")));
    assertThat(requireNonNull(page.run()).whole()).isEqualTo("100 samples · 100K cycles");
  }

  @Test
  void ofSeveralEventsThePageShowsTheChosenOne() throws IOException {
    RecordingBuilder recording =
        run.mapInto(
            new RecordingBuilder()
                .event("cycles", HARDWARE, 0, Field.CALL_CHAIN)
                .event("cache-misses", HARDWARE, 3, Field.CALL_CHAIN));
    run.sample(recording, 0, 1000, "main;big").add(50);
    run.sample(recording, 1, 10, "main;other").add(20);
    box.write("perf.data", recording.bytes());

    ProfilePage first = page("perf.data");
    box.write(".hotlens.json", "{\"profiles\": [\"perf.data\"], \"perfEvent\": \"cache-misses\"}");
    ProfilePage chosen = page("perf.data");

    assertThat(first.facts())
        .extracting(ProfilePage.Fact::value)
        .contains("cycles: 50 samples, call chains", "cache-misses: 20 samples, call chains");
    assertThat(first.functions()).extracting(Spot::label).containsExactly("big");
    assertThat(chosen.functions()).extracting(Spot::label).containsExactly("other");
    assertThat(requireNonNull(chosen.run()).whole()).isEqualTo("20 samples · 200 cache-misses");
  }

  @Test
  void branchStacksAreNamedAndNotTakenForCalls() throws IOException {
    RecordingBuilder recording =
        run.mapInto(new RecordingBuilder().event("cycles", HARDWARE, 0, Field.BRANCHES));
    recording
        .sample(0, run.address("big"), 1000)
        .branches(
            run.address("other"), run.address("big"), run.address("main"), run.address("other"))
        .add(40);
    box.write("perf.data", recording.bytes());

    ProfilePage page = page("perf.data");

    assertThat(page.facts())
        .extracting(ProfilePage.Fact::value)
        .contains("cycles: 40 samples, branch stacks");
    assertThat(page.functions())
        .extracting(Spot::columns)
        .containsExactly(new Spot.Columns("100.0%", "40", null, "a.c:2"));
    assertThat(page.flame()).isNull();
  }

  @Test
  void theSideBarRanksAsItIsAsked() throws IOException {
    box.write("perf.data", run.recording(Map.of("main;other;crunch", 60, "main;big", 40)));
    try (Editor editor = Editor.in(box.root())) {
      Hottest bySelf =
          editor.request(Requests.HOTTEST, new Hottest.Params(null, null, "self", false));
      Hottest byHeat = editor.request(Requests.HOTTEST, new Hottest.Params(null, null));

      assertThat(bySelf.functions())
          .extracting(Spot::label, Spot::description, Spot::uri, Spot::line)
          .containsExactly(
              tuple("lib::crunch", "60% · from a.c:3 · libfast.so", Editor.uri(box.path("a.c")), 2),
              tuple("big", "40% · 40 samples", Editor.uri(box.path("a.c")), 1));
      assertThat(byHeat.functions())
          .extracting(Spot::label)
          .containsExactly("main", "other", "lib::crunch", "big");
    }
  }

  private ProfilePage page(String file) throws IOException {
    try (Editor editor = Editor.in(box.root())) {
      return editor.request(Requests.PROFILE_PAGE, new FileParams(Editor.uri(box.path(file))));
    }
  }

  private static List<String> tooltips(ProfilePage.Frame parent) {
    return parent.children().stream().map(ProfilePage.Frame::tooltip).toList();
  }

  @Test
  void framesTellHowTheirFunctionsChangedSinceTheBaseline() throws IOException {
    box.write(
        "before.data",
        run.recording(Map.of("main;big", 4000, "main;other", 1000, "main;crunch", 200)));
    box.write(
        "perf.data",
        run.recording(
            Map.of("main;big", 400, "main;other", 1000, "main;crunch", 800, "main;small1", 400)));
    box.write(".hotlens.json", WITH_BASELINE);

    ProfilePage page = page("perf.data");
    ProfilePage baseline = page("before.data");

    assertThat(requireNonNull(page.run()).comparison())
        .startsWith("2.0× fewer cycles: 5.2M → 2.6M");
    assertThat(requireNonNull(page.flame()).children().get(0).children())
        .extracting(ProfilePage.Frame::name, ProfilePage.Frame::change)
        .containsExactlyInAnyOrder(
            tuple("big", new ProfilePage.Change("faster", 0.1)),
                tuple("other", new ProfilePage.Change("same", 1.0)),
            tuple("lib::crunch", new ProfilePage.Change("slower", 4.0)),
                tuple("small1", new ProfilePage.Change("new", null)));
    assertThat(List.of(page, baseline))
        .extracting(ProfilePage::role)
        .containsExactly("active", "baseline");
    assertThat(requireNonNull(baseline.run()).comparison()).isNull();
  }

  @Test
  void aBaselineOfAnotherEventColoursNothingAndSaysWhy() throws IOException {
    RecordingBuilder misses =
        run.mapInto(new RecordingBuilder().event("cache-misses", HARDWARE, 3, Field.CALL_CHAIN));
    box.write("before.data", run.sample(misses, 0, 10, "main;other").add(200).bytes());
    box.write("perf.data", run.recording(Map.of("main;big", 200)));
    box.write(".hotlens.json", WITH_BASELINE);

    ProfilePage page = page("perf.data");

    assertThat(page.notes())
        .anyMatch(note -> note.text().contains("cache-misses") && note.text().contains("cycles"));
    assertThat(requireNonNull(page.flame()).children().get(0).change()).isNull();
  }
}
