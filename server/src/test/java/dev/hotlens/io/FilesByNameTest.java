package dev.hotlens.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesByNameTest {
  @Test
  void foldersMayBeNamedLikeFilesAndOnlyLinksThatLeadOutCount(@TempDir Path folder)
      throws IOException {
    Path root = folder.resolve("root");
    for (String name :
        List.of(
            "root/a.c",
            "root/src/A.C",
            "root/src/llama.cpp/a.c",
            "root/src/llama.cpp/deep/a.c/b.c",
            "root/src/node_modules/a.c",
            "root/src/.git/a.c",
            "out/a.c")) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), "");
    }
    Files.createSymbolicLink(root.resolve("bin.link"), folder.resolve("out"));
    Files.createSymbolicLink(root.resolve("src/link"), folder.resolve("out"));
    Files.createDirectories(root.resolve("links"));
    Files.createSymbolicLink(root.resolve("links/a.c"), root.resolve("a.c"));
    Files.createSymbolicLink(root.resolve("links/b.c"), folder.resolve("out/a.c"));

    var files = new FilesByName(root);

    assertThat(files.named("a.c").stream().map(file -> LocalFiles.nameOf(root, file)))
        .containsExactlyInAnyOrder("a.c", "src/A.C", "bin.link/a.c", "src/llama.cpp/a.c");
    assertThat(files.named("b.c").stream().map(file -> LocalFiles.nameOf(root, file)))
        .containsExactly("links/b.c", "src/llama.cpp/deep/a.c/b.c");
  }
}
