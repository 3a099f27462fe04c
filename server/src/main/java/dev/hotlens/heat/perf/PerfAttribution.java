package dev.hotlens.heat.perf;

import dev.hotlens.heat.Attribution;
import dev.hotlens.heat.Attribution.FileShare;
import dev.hotlens.heat.Attribution.Item;
import dev.hotlens.heat.Attribution.Loss;
import dev.hotlens.heat.stacks.StackCounts;
import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells where the samples were taken: in which source file, or else in which library. */
final class PerfAttribution {
  private PerfAttribution() {}

  static Attribution of(StackCounts stacks, Collection<Image> images) {
    List<FileShare> files = new ArrayList<>();
    List<Loss> losses = new ArrayList<>();
    List<Item> libraries = new ArrayList<>();
    List<Item> withoutLine = new ArrayList<>();
    for (Image image : images) {
      var whole = new Item(image.name(), image.samples);
      if (image.problem != null) {
        Notice problem = image.problem.notice();
        addLoss(losses, problem.message(), problem.fix(), List.of(whole));
      } else if (image.debugInfo == null) {
        libraries.add(whole);
      } else {
        files.addAll(stacks.samplesByFile(image.module));
        withoutLine.addAll(stacks.samplesWithoutLine(image.module));
      }
    }
    addLoss(
        losses,
        "in the system's libraries, the kernel or generated code",
        "To see lines there, name that library or the vmlinux as a binary, with its debug info",
        libraries);
    addLoss(losses, "in code that debug info gives no line", null, withoutLine);
    files.sort(
        Comparator.comparingLong(FileShare::count)
            .reversed()
            .thenComparing(share -> share.file().path()));
    losses.sort(Comparator.comparingLong(Loss::count).reversed());
    return new Attribution(stacks.whole().samples(), files, losses);
  }

  private static void addLoss(
      List<Loss> losses, String reason, @Nullable String fix, List<Item> items) {
    List<Item> hottest =
        items.stream()
            .filter(item -> item.count() != 0)
            .sorted(Comparator.comparingLong(Item::count).reversed().thenComparing(Item::name))
            .toList();
    if (!hottest.isEmpty()) {
      losses.add(new Loss(reason, fix, hottest.stream().mapToLong(Item::count).sum(), hottest));
    }
  }
}
