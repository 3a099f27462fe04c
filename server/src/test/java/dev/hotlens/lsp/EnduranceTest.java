package dev.hotlens.lsp;

import static dev.hotlens.lsp.Editor.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.cli.Annotated;
import dev.hotlens.cli.Sandbox;
import dev.hotlens.protocol.Commands;
import dev.hotlens.protocol.FolderParams;
import dev.hotlens.protocol.Requests;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.Mockito;

class EnduranceTest {
  @Test
  void tenThousandEditsRequestsAndCancelsAcrossTwoHundredReloads(@TempDir Path folder)
      throws IOException {
    Path file = new Sandbox(folder).with("demo").path("src/request.c");
    var random = new Random(7);
    try (var editor = Editor.in(folder)) {
      editor.configure("{\"hints\": {\"format\": \"exact\", \"show\": \"all\"}}");
      await(editor.execute(Commands.RELOAD, new FolderParams(null)));
      editor.open(file);
      // For each line of the buffer, the line of the demo that it is; 0 for one that was typed.
      List<Integer> origins =
          new ArrayList<>(
              IntStream.rangeClosed(1, Files.readAllLines(file).size()).boxed().toList());
      Map<String, String> counts = Annotated.expected("demo/expected/production.lines.tsv", 2);
      long heapAfterWarmUp = 0;
      for (int round = 0; round < 200; round++) {
        List<CompletableFuture<?>> pending =
            new ArrayList<>(List.of(editor.execute(Commands.RELOAD, new FolderParams(null))));
        for (int step = 0; step < 50; step++) {
          int line = random.nextInt(origins.size()) + 1;
          switch (random.nextInt(5)) {
            case 0 -> {
              editor.edit(file, line, 0, "// note " + round + "." + step + "\n");
              origins.add(line - 1, 0);
            }
            case 1 -> {
              int typed = origins.indexOf(0);
              if (typed >= 0) {
                editor.edit(file, typed + 1, 1, "");
                origins.remove(typed);
              }
            }
            case 2 -> editor.send(Requests.HOTTEST.name(), Map.of()).cancel(true);
            default -> {
              Map<Integer, String> expected = hintsFor(origins, counts);
              pending.add(
                  editor
                      .askForHints(Editor.uri(file))
                      .thenAccept(hints -> assertThat(Editor.byLine(hints)).isEqualTo(expected)));
            }
          }
        }
        pending.forEach(Editor::await);
        Mockito.clearInvocations(editor.client);
        heapAfterWarmUp = round == 40 ? liveHeap() : heapAfterWarmUp;
      }
      assertThat(liveHeap() - heapAfterWarmUp).isLessThan(8L << 20);
      assertThat(editor.messages).isEmpty();
    }
  }

  private static Map<Integer, String> hintsFor(List<Integer> origins, Map<String, String> counts) {
    Map<Integer, String> hints = new HashMap<>();
    for (int i = 0; i < origins.size(); i++) {
      String count = counts.get("src/request.c:" + origins.get(i));
      if (count != null) {
        hints.put(i + 1, String.format(Locale.ROOT, "%,d", Long.parseLong(count)));
      }
    }
    return hints;
  }

  private static long liveHeap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
