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
        addLoss(losses, image.problem.notice(), List.of(whole));
      } else if (image.debugInfo == null) {
        libraries.add(whole);
      } else {
        files.addAll(stacks.samplesByFile(image.module));
        withoutLine.addAll(stacks.samplesWithoutLine(image.module));
      }
    }
    addLoss(losses, Notice.info("perf.inSystemCode"), libraries);
    addLoss(losses, Notice.info("perf.withoutLine"), withoutLine);
    files.sort(
        Comparator.comparingLong(FileShare::count)
            .reversed()
            .thenComparing(share -> share.file().path()));
    losses.sort(Comparator.comparingLong(Loss::count).reversed());
    return new Attribution(stacks.whole().samples(), files, losses);
  }

  private static void addLoss(List<Loss> losses, Notice reason, List<Item> items) {
    List<Item> hottest =
        items.stream()
            .filter(item -> item.count() != 0)
            .sorted(Comparator.comparingLong(Item::count).reversed().thenComparing(Item::name))
            .toList();
    if (!hottest.isEmpty()) {
      losses.add(new Loss(reason, hottest.stream().mapToLong(Item::count).sum(), hottest));
    }
  }
}
