package dev.hotlens.transform.generate;

import static java.util.Objects.requireNonNull;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.Summary;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.StoredRecord;
import dev.hotlens.profile.sample.Trait;
import dev.hotlens.transform.sample.ColdContexts;
import dev.hotlens.transform.sample.Layouts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** What follows the counting: pre-inlining, trimming and nesting. */
final class Shaping {
  /** The compiler cannot tell these apart by name, as every unit has one. */
  private static final List<String> AMBIGUOUS = List.of("__cxx_global_var_init", "__tls_init");

  private final Program program;
  private final GenerateOptions options;
  private final Monitor monitor;

  Shaping(Program program, GenerateOptions options, Monitor monitor) {
    this.program = program;
    this.options = options;
    this.monitor = monitor;
  }

  SampleProfile ofFunctions(SampleProfile profile) {
    if (!options.trimCold()) {
      return finish(profile);
    }
    long cold = options.thresholds().cold(profile.computeSummary());
    return finish(new ColdContexts(true, false, 1).apply(profile, cold));
  }

  /**
   * @param functions those whose code the pre-inliner takes its sizes from
   */
  SampleProfile ofContexts(
      ContextTrie trie, Set<Trait> traits, Set<String> functions, ContextOptions contexts) {
    SampleProfile profile = profileOf(trie, traits);
    Summary summary = profile.summary();
    PreInlining preInlining = contexts.preInlining();
    if (preInlining != null) {
      ToLongFunction<ContextTrie.Node> sizes =
          preInlining.sizesInBytes()
              ? new ContextSizes(program, functions, monitor)::sizeOf
              : context -> requireNonNull(context.record()).bodySize();
      new PreInliner(preInlining, sizes, summary, options.thresholds().cold(summary))
          .run(trie, monitor);
      profile = profileOf(trie, traits).with(Trait.PRE_INLINED, true);
    }
    profile = trim(profile, contexts, options.thresholds().hot(summary));
    return finish(contexts.nested() ? Layouts.nest(profile, contexts.copyToBase()) : profile);
  }

  private static SampleProfile profileOf(ContextTrie trie, Set<Trait> traits) {
    return SampleProfile.of(traits, trie.records()).with(Trait.CONTEXT_SENSITIVE, true);
  }

  /** Among contexts, all that is not hot is cold. Trimming spares what the pre-inliner chose. */
  private SampleProfile trim(SampleProfile profile, ContextOptions contexts, long hot) {
    boolean merge = contexts.coldDepth() > 0;
    if (options.trimCold() && !merge && contexts.preInlining() != null) {
      return profile.withRecords(
          profile.records().stream()
              .filter(record -> record.key().size() > 1 || !Unsigned.less(record.total(), hot))
              .toList());
    }
    return new ColdContexts(options.trimCold(), merge, Math.max(1, contexts.coldDepth()))
        .apply(profile, hot);
  }

  private SampleProfile finish(SampleProfile shaped) {
    SampleProfile profile = shaped;
    if (profile.names().stream().anyMatch(Shaping::isAmbiguous)) {
      profile =
          profile.withRecords(
              profile.records().stream()
                  .filter(record -> !isAmbiguous(record.key().leaf()))
                  .toList());
      profile =
          rewrite(profile, record -> copyUnambiguous(record, new SampleRecord(record.name())));
    }
    return options.markPreInlined()
        ? rewrite(profile, Shaping::markInlined).with(Trait.PRE_INLINED, true)
        : profile;
  }

  private static SampleProfile rewrite(SampleProfile profile, UnaryOperator<SampleRecord> change) {
    Map<Context, SampleRecord> records = new LinkedHashMap<>();
    for (StoredRecord record : profile.records()) {
      records.put(record.key(), change.apply(record.decode()));
    }
    return profile.withRecords(SampleProfile.of(profile.traits(), records).records());
  }

  private static SampleRecord markInlined(SampleRecord record) {
    record.forEachInstance(
        instance -> instance.setAttributes(instance.attributes() | SampleRecord.SHOULD_BE_INLINED));
    return record;
  }

  private static SampleRecord copyUnambiguous(SampleRecord from, SampleRecord to) {
    to.setTotal(from.total());
    to.setHead(from.head());
    to.setChecksum(from.checksum());
    to.setAttributes(from.attributes());
    to.addBody(from);
    for (int i = 0; i < from.inlineeCount(); i++) {
      SampleRecord inlinee = from.inlinee(i);
      if (!isAmbiguous(inlinee.name())) {
        copyUnambiguous(inlinee, to.inlinee(from.site(i), inlinee.name()));
      }
    }
    return to;
  }

  private static boolean isAmbiguous(FunctionName name) {
    return AMBIGUOUS.stream().anyMatch(name.toString()::startsWith);
  }
}
