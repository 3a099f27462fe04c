package dev.hotlens.vcs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Notice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitTest {
  private static final String COMMIT = "git -c user.name=t -c user.email=t@example.org ";

  /** Git's own switch for tests, since only root can give a folder away. */
  private static final Map<String, String> OTHER_OWNER =
      Map.of("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1");

  private Sandbox box;

  @BeforeEach
  void commitAFile(@TempDir Path folder) {
    box = new Sandbox(folder.resolve("my work é"));
    box.write("a.c", "one\n");
    box.commit();
  }

  private Git git(Environment environment) {
    return Objects.requireNonNull(Git.containing(box.root(), environment));
  }

  private static List<String> textsOf(History history, Path file) {
    List<String> texts = new ArrayList<>();
    history.search(
        List.of(file),
        Comparator.reverseOrder(),
        version -> !texts.add(new String(version.bytes(), UTF_8)));
    return texts;
  }

  @Test
  void historyHasTheTextOfAMergeAndRunsNoMergeDriver() {
    box.sh(
        "git checkout -qb side && echo side >a.c && "
            + COMMIT
            + "commit -qam side && git checkout -q main && echo main >a.c && "
            + COMMIT
            + "commit -qam main");
    box.sh(
        COMMIT
            + "merge -q side; echo merged >a.c && "
            + COMMIT
            + "commit -qam merge && echo last >a.c && "
            + COMMIT
            + "commit -qam last");
    box.sh(
        "git config log.diffMerges remerge && git config merge.default m && git config merge.m.driver 'touch ran #'");
    var history = new History(box.root(), box.environment());

    assertThat(textsOf(history, box.path("a.c"))).contains("one\n", "side\n", "main\n", "merged\n");
    assertThat(history.successorOf(box.path("a.c"))).isNull();
    assertThat(box.path("ran")).doesNotExist();
  }

  @Test
  void onlyPlumbingRuns() {
    assertThatThrownBy(() -> git(box.environment()).run("show"))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void theUsersFilterRunsAndTheRepositorysDoesNot() {
    box.write(".gitattributes", "a.c filter=mine\nb.c filter=a=b\n");
    box.write("b.c", "two\n");
    box.sh("git config filter.mine.clean 'touch ran' && git config filter.a=b.clean 'touch ran'");
    Environment user =
        box.environment()
            .with(
                Map.of(
                    "GIT_CONFIG_GLOBAL",
                    box.write("../user", "[filter \"mine\"]\nclean = echo two\n").toString()));

    assertThat(git(user).run("hash-object", "a.c", "b.c").lines().distinct()).hasSize(1);
    assertThat(box.path("ran")).doesNotExist();
  }

  @Test
  void aRefusedRepositoryIsNoEmptyOne() {
    Environment stranger = box.environment().with(OTHER_OWNER);

    assertThatThrownBy(() -> git(stranger).commit("main")).hasMessageContaining("git.refused");
    assertThatThrownBy(() -> git(stranger).blobs(List.of("HEAD:a.c")))
        .hasMessageContaining("git.refused");
    assertThat(new History(box.root(), stranger).notices("main"))
        .map(Notice::code)
        .containsExactly("git.refused");
  }

  @Test
  void theCallersSafeDirectoryHolds() {
    box.sh("git config filter.theirs.clean false");
    Environment trusting =
        box.environment()
            .with(OTHER_OWNER)
            .with(
                Map.of(
                    "GIT_CONFIG_COUNT",
                    "1",
                    "GIT_CONFIG_KEY_0",
                    "safe.directory",
                    "GIT_CONFIG_VALUE_0",
                    "*"));

    assertThat(git(trusting).run("ls-files")).isEqualTo("a.c\n");
  }

  @Test
  void aRevisionThatNamesNothingIsAWarning() {
    var history = new History(box.root(), box.environment());

    assertThat(history.notices("main")).isEmpty();
    assertThat(history.notices("main@{upstream}"))
        .map(Notice::code)
        .containsExactly("text.unknownRevision");
  }

  @Test
  void aPartialCloneFetchesNothingAndGivesWhatItHas() {
    box.write("a.c", "two\n");
    box.commit()
        .sh(
            "git config uploadpack.allowFilter true && git clone -q --filter=blob:none \"file://$PWD\" ../part");
    Path part = box.root().resolveSibling("part");
    Git git = Objects.requireNonNull(Git.containing(part, box.environment()));

    assertThat(git.blobs(List.of("HEAD~1:a.c", "HEAD:none", "HEAD:a.c")))
        .containsOnlyKeys("HEAD:a.c");
  }

  @Test
  void aMissingGitIsAFailure() {
    Environment bare = box.environment().with(Map.of("PATH", box.root().toString()));

    assertThatThrownBy(() -> git(bare).show("HEAD", box.path("a.c")))
        .isInstanceOf(BadInputException.class);
  }
}
