package dev.hotlens.lsp;

import static dev.hotlens.lsp.Editor.await;
import static dev.hotlens.lsp.Editor.eventually;
import static dev.hotlens.lsp.Editor.uri;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.verify;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.FileParams;
import dev.hotlens.protocol.FolderParams;
import dev.hotlens.protocol.MergeParams;
import dev.hotlens.protocol.ProfilePage;
import dev.hotlens.protocol.Requests;
import dev.hotlens.protocol.Review;
import dev.hotlens.protocol.SelectParams;
import dev.hotlens.protocol.Status;
import dev.hotlens.report.format.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On the demo. Its counts are those of demo/expected. */
class EditingTest {
  private Sandbox box;
  private Editor editor;
  private Path request;

  @BeforeEach
  void openTheDemo(@TempDir Path folder) throws IOException {
    box = new Sandbox(folder.resolve("my café")).with("demo");
    request = box.path("src/request.c");
    editor = Editor.in(box.root());
    editor.open(request);
  }

  @AfterEach
  void close() throws IOException {
    editor.close();
  }

  private void assertOpened(String file, int line) {
    verify(editor.client, timeout(10_000))
        .showDocument(
            argThat(
                shown ->
                    shown.getUri().endsWith(file)
                        && shown.getSelection().getStart().getLine() == line - 1));
  }

  @Test
  void hintsFollowEditsAndUndoRestoresThem() {
    Map<Integer, String> before = editor.hints(request);

    editor.edit(request, 23, 1, "    if (length >= MAX_PATH - 1)\n    // new\n");
    assertThat(editor.hints(request))
        .containsEntry(22, "53K")
        .containsEntry(23, "52K (stale)")
        .doesNotContainKey(24)
        .containsEntry(26, "53K");

    editor.edit(request, 23, 2, "    if (length == MAX_PATH - 1)\n");
    assertThat(editor.hints(request)).isEqualTo(before);
  }

  @Test
  void theEditorsSettingsWinOverTheFile() {
    editor.configure(
        "{\"hints\": {\"format\": \"exact\", \"show\": \"all\"}, \"hotCutoff\": 10000, \"colour\": 1}");

    eventually(
        () -> assertThat(editor.hints(request)).containsEntry(22, "53,090").containsEntry(24, "0"));
    assertThat(editor.lenses(request).get(48)).startsWith("warm");
    eventually(() -> assertThat(editor.messages).anyMatch(message -> message.contains("colour")));
  }

  @Test
  void theHoverExplainsALine() {
    assertThat(editor.hover(request, 22))
        .contains("53,090", "top 1%", "8.6% of the profile", "hot from 961");
    assertThat(editor.hover(request, 15)).contains("iscriminator");
    assertThat(editor.hover(request, 6)).contains("cold", "symbol list");
    assertThat(editor.hover(box.path("src/main.c"), 41))
        .contains("count\\_read", "count\\_write", "main.c#L");
    assertThat(editor.hover(box.path("src/table.c"), 16)).contains("hash\\_bytes");
    assertThat(editor.hover(box.path("src/hash.h"), 12)).contains("find\\_page");
  }

  @Test
  void theHoverHasBranchCountsAndTheOtherProfiles() {
    editor.configure(
        "{\"profiles\": [\"profiles/coverage.profdata\", \"profiles/production.afdo\"], \"binaries\": [\"bin/*\"]}");

    eventually(
        () ->
            assertThat(editor.hover(request, 17)).contains("2,000,000", "true", "false", "2,451"));
  }

  @Test
  void aHalfWrittenProfileKeepsTheLastGoodOneAndIsReadAgain() {
    assertThat(editor.hints(request)).containsEntry(22, "53K");
    byte[] crawler = box.bytes("profiles/crawler.afdo");

    box.write("profiles/production.afdo", Arrays.copyOf(crawler, 400));
    eventually(
        () -> assertThat(editor.messages).anyMatch(message -> message.contains("production.afdo")));
    assertThat(editor.hints(request)).containsEntry(22, "53K");

    box.write("profiles/production.afdo", crawler);
    String expected =
        Numbers.compact(
            Long.parseLong(
                Annotated.expected("demo/expected/crawler.lines.tsv", 2).get("src/request.c:22")));
    eventually(() -> assertThat(editor.hints(request)).containsEntry(22, expected));
    assertThat(editor.status().folders().get(0).state()).isEqualTo("ready");
  }

  @Test
  void theServerRecoversFromFilesRewrittenWhileTheyLoad() {
    var random = new Random(1);
    Map<String, byte[]> files =
        Map.of(
            "bin/logstats",
            box.bytes("bin/logstats"),
            "profiles/production.afdo",
            box.bytes("profiles/production.afdo"));
    for (int round = 0; round < 40; round++) {
      CompletableFuture<?> load = editor.execute(Commands.RELOAD, new FolderParams(null));
      files.forEach(
          (name, whole) ->
              box.write(
                  name,
                  Arrays.copyOf(
                      whole, random.nextBoolean() ? whole.length : random.nextInt(whole.length))));
      assertThat(editor.hints(request).get(22)).isIn("53K", null);
      await(load);
    }
    files.forEach(box::write);

    eventually(() -> assertThat(editor.status().folders().get(0).state()).isEqualTo("ready"));
    eventually(() -> assertThat(editor.hints(request)).containsEntry(22, "53K"));
  }

  @Test
  void codeActionsNavigate() {
    editor.act(request, 1, "hottest line of this file");
    assertOpened("request.c", 22);
    editor.act(request, 14, "Caller main");
    assertOpened("main.c", 36);
    editor.act(request, 1, "Why is nothing showing");
    assertOpened("doctor.txt", 1);
    editor.act(request, 22, "machine code of this line");
    assertOpened("machine-code.asm", 1);
  }

  @Test
  void codeActionsCompareMergeAndSupplement() {
    editor.act(request, 1, "Compare with profiles/");
    assertThat(editor.status().folders().get(0).profiles()).anyMatch(Status.Profile::baseline);
    editor.act(request, 1, "Stop comparing");

    await(editor.execute(Commands.SELECT_BINARY, new SelectParams(null, List.of("bin/*"))));
    await(
        editor.execute(
            Commands.SELECT_PROFILE, new SelectParams(null, List.of("profiles/*.profraw"))));
    editor.act(request, 1, "Merge load-test-1.profraw");
    assertThatThrownBy(() -> editor.act(request, 1, "Merge load-test-1.profraw"))
        .hasMessageContaining("exists already");

    await(
        editor.execute(
            Commands.SELECT_PROFILE,
            new SelectParams(
                null, List.of("profiles/merged.profdata", "profiles/production.afdo"))));
    assertThat(editor.lenses(request).get(48)).endsWith("cold in training · hot in production");
    editor.act(request, 1, "Supplement");
    await(
        editor.execute(
            Commands.SELECT_PROFILE,
            new SelectParams(null, List.of(uri(box.path("profiles/supplemented.profdata"))))));
    assertThat(editor.lenses(request).get(48)).startsWith("hot");
  }

  @Test
  void unloadEndsWithAReload() {
    await(editor.execute(Commands.UNLOAD, new FolderParams(null)));
    assertThat(editor.hints(request)).isEmpty();
    await(editor.execute(Commands.RELOAD, new FolderParams(null)));
    assertThat(editor.hints(request)).containsEntry(22, "53K");
  }

  @Test
  void aReviewSeesUnsavedEditsAndBothSidesHaveHints() {
    box.commit();
    editor.configure("{\"reviewDiagnostics\": true}");
    editor.edit(request, 25, 0, "    audit(at);\n");

    Review.Change top =
        editor.request(Requests.REVIEW, new Review.Params(null, "HEAD")).changes().get(0);

    assertThat(List.of(top.spot().line(), top.spot().heat(), top.estimated()))
        .containsExactly(24, "hot", true);
    editor.open(
        top.baseUri(),
        editor.request(Requests.REVISION_TEXT, new FileParams(top.baseUri())).text());
    assertThat(Editor.byLine(await(editor.askForHints(top.baseUri())))).containsEntry(25, "53K");
    verify(editor.client, timeout(10_000).atLeastOnce())
        .publishDiagnostics(
            argThat(
                all ->
                    all.getDiagnostics().size() == 1
                        && all.getDiagnostics().get(0).getRange().getStart().getLine() == 24));
  }

  @Test
  void aProfilePageHasFactsACurveAndFlames() {
    ProfilePage page =
        editor.request(
            Requests.PROFILE_PAGE, new FileParams(uri(box.path("profiles/crawler.afdo"))));

    assertThat(page.loaded()).isFalse();
    assertThat(page.facts()).anyMatch(fact -> fact.value().contains("-fprofile-sample-use"));
    assertThat(page.curve().points()).hasSize(16);
    assertThat(page.flame().children())
        .anyMatch(
            frame ->
                frame.name().equals("find_page")
                    && frame.uri().endsWith("table.c")
                    && !frame.children().isEmpty());
  }

  @Test
  void aCancelledMergeLeavesTheOldOutputWhole() {
    box.write("out/old", "precious");
    var inputs =
        Collections.nCopies(
            30_000, new MergeParams.Input(uri(box.path("profiles/production.afdo")), null));
    var call =
        new ExecuteCommandParams(
            Commands.MERGE.name(),
            List.of(new MergeParams(inputs, uri(box.path("out/old")), true, null, null)),
            Either.forLeft("merge"));

    CompletableFuture<?> merge = editor.server.getWorkspaceService().executeCommand(call);
    verify(editor.client, timeout(20_000).atLeastOnce())
        .notifyProgress(argThat(step -> step.getToken().equals(call.getWorkDoneToken())));
    editor.server.cancelProgress(new WorkDoneProgressCancelParams(call.getWorkDoneToken()));

    assertThatThrownBy(() -> await(merge)).hasMessageContaining("cancel");
    assertThat(box.path("out/old")).hasContent("precious");
    assertThat(box.sh("ls -A out")).isEqualTo("old\n");
  }
}
