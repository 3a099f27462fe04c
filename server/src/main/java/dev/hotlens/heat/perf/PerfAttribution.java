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

  static Attribution of(StackCounts stacks, Collection<MappedBinary> binaries) {
    List<FileShare> files = new ArrayList<>();
    List<Loss> losses = new ArrayList<>();
    List<Item> libraries = new ArrayList<>();
    List<Item> withoutLine = new ArrayList<>();
    for (MappedBinary mapped : binaries) {
      var whole = new Item(mapped.name(), stacks.samplesIn(mapped.module));
      if (mapped.problem != null) {
        addLoss(losses, mapped.problem.notice(), List.of(whole));
      } else if (mapped.debugInfo == null) {
        libraries.add(whole);
      } else {
        files.addAll(stacks.samplesByFile(mapped.module));
        withoutLine.addAll(stacks.samplesWithoutLine(mapped.module));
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
