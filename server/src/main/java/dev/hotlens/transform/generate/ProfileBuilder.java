package dev.hotlens.transform.generate;

import com.carrotsearch.hppc.LongLongHashMap;
import dev.hotlens.binary.Binary;
import dev.hotlens.binary.probe.PseudoProbes;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Suffixes;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.NameCounts;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.StoredRecord;
import dev.hotlens.profile.sample.Trait;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Makes the profile of one binary from counts by address. Each method gives null if no count has a
 * place in it.
 */
final class ProfileBuilder {
  private final Program program;
  private final GenerateOptions options;
  private final Consumer<Notice> listener;
  private final Monitor monitor;
  private final Shaping shaping;

  ProfileBuilder(
      Program program, GenerateOptions options, Consumer<Notice> listener, Monitor monitor) {
    this.program = program;
    this.options = options;
    this.listener = listener;
    this.monitor = monitor;
    shaping = new Shaping(program, options, monitor);
  }

  @Nullable SampleProfile fromSamples(LongLongHashMap byAddress) {
    var lines = new LineProfile(program);
    lines.addSamples(byAddress);
    return flat(lines.records());
  }

  @Nullable SampleProfile fromBranches(BranchCounts counts) {
    Set<String> zeroed =
        options.fillZeroForAllFunctions()
            ? program.functions().names()
            : counts.functionsRun(program.functions());
    if (program.byProbes()) {
      Set<String> touched = counts.functionsTouched(program.functions());
      checkProbes(touched);
      touched.addAll(zeroed);
      var probes = new ProbeMap(program, touched);
      return flat(new ProbeProfile(program, probes).build(counts, zeroed));
    }
    var lines = new LineProfile(program);
    lines.addBranches(counts, zeroed);
    return flat(lines.records());
  }

  @Nullable SampleProfile fromContexts(ContextCounts counts, ContextOptions contexts) {
    Set<String> touched = counts.functions();
    if (program.byProbes()) {
      checkProbes(touched);
    }
    ContextTrie trie = counts.toTrie(monitor);
    Map<Context, SampleRecord> records = trie.records();
    if (isEmpty(records)) {
      return null;
    }
    if (!program.byProbes()) {
      for (SampleRecord record : records.values()) {
        updateTotals(record);
        raiseToCalls(record);
      }
    }
    return finish(shaping.ofContexts(trie, traits(), touched, contexts));
  }

  /** Shapes a profile of this binary that was made before. */
  SampleProfile fromProfile(SampleProfile profile) {
    ContextOptions contexts = options.contexts();
    if (!profile.is(Trait.CONTEXT_SENSITIVE) || contexts == null) {
      return finish(shaping.ofFunctions(profile));
    }
    var trie = new ContextTrie();
    for (StoredRecord stored : profile.records()) {
      SampleRecord record = trie.nodeOf(stored.key()).createRecord();
      record.add(stored.decode());
      record.setAttributes(record.attributes() & ~SampleRecord.SHOULD_BE_INLINED);
    }
    Set<Long> guids = trie.nodes().stream().map(node -> node.guid).collect(Collectors.toSet());
    Set<String> functions =
        program.functions().names().stream()
            .filter(name -> guids.contains(FunctionName.of(name).guid()))
            .collect(Collectors.toSet());
    return finish(shaping.ofContexts(trie, profile.traits(), functions, contexts));
  }

  private @Nullable SampleProfile flat(Map<Context, SampleRecord> records) {
    if (isEmpty(records)) {
      return null;
    }
    for (SampleRecord record : records.values()) {
      raiseToCalls(record);
      updateTotals(record);
    }
    return finish(shaping.ofFunctions(SampleProfile.of(traits(), records)));
  }

  /** Warns of sampled functions that only a line-based profile would hold; throws if all are. */
  private void checkProbes(Set<String> sampled) {
    Functions functions = program.functions();
    PseudoProbes probes = program.binary().probes();
    List<String> unprobed =
        sampled.stream()
            .filter(name -> probes.descriptor(functions.recordName(name).guid()) == null)
            .sorted()
            .toList();
    List<String> lost =
        unprobed.stream().filter(name -> !functions.codeOf(name).isEmpty()).toList();
    if (lost.isEmpty()) {
      return;
    }
    boolean all = unprobed.size() == sampled.size();
    Notice notice =
        (all ? Notice.error("generate.withoutProbes") : Notice.warning("generate.withoutProbes"))
            .with("count", lost.size())
            .with("binary", program.binary().file().name())
            .with("example", lost.get(0));
    if (all) {
      throw new BadInputException(notice);
    }
    listener.accept(notice);
  }

  private static boolean isEmpty(Map<Context, SampleRecord> records) {
    return records.values().stream().allMatch(record -> record.total() == 0);
  }

  private Set<Trait> traits() {
    return program.byProbes() ? Set.of(Trait.PROBE_BASED) : Set.of();
  }

  /** A location ran at least as often as it called. */
  private static void raiseToCalls(SampleRecord record) {
    for (int i = 0; i < record.bodySize(); i++) {
      NameCounts targets = record.targets(i);
      record.setCount(i, Unsigned.max(record.count(i), targets == null ? 0 : targets.sum()));
    }
  }

  private void updateTotals(SampleRecord record) {
    if (options.updateTotalSamples()) {
      record.forEachInstance(instance -> instance.setTotal(instance.countSum()));
    }
  }

  /** Adds what the binary says of the whole profile. */
  private SampleProfile finish(SampleProfile shaped) {
    Binary binary = program.binary();
    binary.notices().forEach(listener);
    if (binary.hasProbes()
        && !shaped.is(Trait.PROBE_BASED)
        && options.binary().correlation() != BinaryOptions.Correlation.LINES) {
      listener.accept(
          Notice.warning("generate.probesIgnored").with("binary", binary.file().name()));
    }
    Functions functions = program.functions();
    SampleProfile profile =
        shaped
            .with(Trait.FLOW_SENSITIVE, binary.hasFlowSensitiveDiscriminators())
            .with(
                Trait.UNIQUE_NAMES,
                functions.names().stream().anyMatch(name -> name.contains(Suffixes.UNIQUE)));
    return options.populateSymbolList()
        ? profile.withSymbols(
            functions.names().stream()
                .filter(name -> !name.isEmpty())
                .map(functions::recordName)
                .toList())
        : profile;
  }
}
