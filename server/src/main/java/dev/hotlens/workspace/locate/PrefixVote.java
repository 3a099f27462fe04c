package dev.hotlens.workspace.locate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotlens.heat.RecordedFile;
import dev.hotlens.vcs.History;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Works out where the recorded source tree is here. Each main file votes for the prefixes that lead
 * it to a file; a prefix wins if it explains most of them and their content bears it out.
 */
final class PrefixVote {
  private static final int MAX_VOTERS = 200;
  private static final int CHECKED_PER_PREFIX = 3;
  private static final int MAX_ROUNDS = 64;

  private final FileCandidates localFiles;
  private final Set<RecordedFile> voters;
  private final List<Prefix> winners = new ArrayList<>();
  private final Set<Path> claimed = new HashSet<>();

  private PrefixVote(FileCandidates localFiles, List<RecordedFile> mainFiles) {
    this.localFiles = localFiles;
    int step = mainFiles.size() / MAX_VOTERS + 1;
    voters =
        new LinkedHashSet<>(
            IntStream.range(0, mainFiles.size())
                .filter(i -> i % step == 0)
                .mapToObj(mainFiles::get)
                .toList());
  }

  /** The strongest first. */
  static List<Prefix> hold(
      FileCandidates localFiles, List<RecordedFile> mainFiles, History history) {
    var vote =
        new PrefixVote(
            localFiles,
            mainFiles.stream().filter(file -> !FileCandidates.isForeign(file)).toList());
    int all = vote.voters.size();
    Function<RecordedFile, List<Path>> nearRoot =
        file -> localFiles.belowRoot(file).stream().filter(Files::isRegularFile).toList();
    // Listing the workspace is spared where the paths plainly start at its root.
    Map<Prefix, List<RecordedFile>> near = vote.tally(nearRoot);
    if (near.values().stream().anyMatch(files -> files.size() > 1 && files.size() * 2 > all)) {
      vote.count(near, path -> path);
    }
    if (vote.winners.isEmpty()) {
      vote.count(vote.tally(localFiles::anywhere), path -> path);
    }
    if (vote.winners.isEmpty()) {
      vote.count(
          vote.tally(
              file ->
                  localFiles.belowRoot(file).stream()
                      .filter(path -> history.successorOf(path) != null)
                      .toList()),
          path -> requireNonNullElse(history.successorOf(path), path));
    }
    return vote.winners;
  }

  private Map<Prefix, List<RecordedFile>> tally(Function<RecordedFile, List<Path>> places) {
    Map<Prefix, List<RecordedFile>> votes = new LinkedHashMap<>();
    for (RecordedFile file : voters) {
      for (Path local : places.apply(file)) {
        votes
            .computeIfAbsent(
                Prefix.between(file.path(), local, localFiles.sharedParts(file, local)),
                key -> new ArrayList<>())
            .add(file);
      }
    }
    return votes;
  }

  private void count(Map<Prefix, List<RecordedFile>> votes, UnaryOperator<Path> nowAt) {
    for (int round = 0; round < MAX_ROUNDS; round++) {
      votes.forEach(
          (prefix, files) ->
              files.removeIf(
                  file -> !voters.contains(file) || claimed.contains(prefix.apply(file.path()))));
      int most = votes.values().stream().mapToInt(List::size).max().orElse(0);
      // Once the tree is found, a lone file is no ground for another prefix.
      if (most == 0 || (most == 1 && !winners.isEmpty())) {
        return;
      }
      Map<Prefix, Integer> leaders = new LinkedHashMap<>();
      votes.forEach(
          (prefix, files) -> {
            if (files.size() == most && leaders.size() < MAX_ROUNDS) {
              leaders.put(prefix, evidence(prefix, files, nowAt));
            }
          });
      int strongest = Collections.max(leaders.values());
      List<Prefix> best =
          leaders.keySet().stream()
              .filter(prefix -> leaders.getOrDefault(prefix, 0) == strongest)
              .toList();
      Prefix first = best.get(0);
      List<RecordedFile> explained = List.copyOf(requireNonNull(votes.get(first)));
      boolean contested =
          best.stream()
              .skip(1)
              .anyMatch(
                  rival ->
                      !Collections.disjoint(requireNonNull(votes.get(rival)), explained)
                          || rival.local().equals(first.local()));
      if (strongest > 0) {
        explained.forEach(voters::remove);
      }
      if (strongest > 0 && !contested) {
        winners.add(first);
        explained.forEach(file -> claimed.add(first.apply(file.path())));
      }
      (strongest > 0 && !contested ? List.of(first) : best).forEach(votes::remove);
    }
  }

  /** 0 if none of some files is what it should be; more for equal texts and longer equal paths. */
  private int evidence(Prefix prefix, List<RecordedFile> files, UnaryOperator<Path> nowAt) {
    int equalTexts = 0;
    boolean plausible = false;
    for (RecordedFile file : files.subList(0, Math.min(files.size(), CHECKED_PER_PREFIX))) {
      Path local = nowAt.apply(requireNonNull(prefix.apply(file.path())));
      equalTexts += Checksums.matches(local, file) ? 1 : 0;
      plausible = plausible || localFiles.canBe(file, local, false);
    }
    RecordedFile first = files.get(0);
    return plausible
        ? 1000 * equalTexts
            + localFiles.sharedParts(first, requireNonNull(prefix.apply(first.path())))
        : 0;
  }
}
