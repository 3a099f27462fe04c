package dev.hotlens.transform.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotlens.io.Monitor;
import dev.hotlens.profile.Summary;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.Location;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PreInlinerTest {
  /** Few functions and sites, so that most contexts are recursive and many meet when promoted. */
  private static ContextTrie randomContexts(Random random) {
    var trie = new ContextTrie();
    for (int i = random.nextInt(40); i >= 0; i--) {
      List<Site> sites = new ArrayList<>();
      for (int depth = random.nextInt(7); depth >= 0; depth--) {
        var function = FunctionName.of("f" + random.nextInt(4));
        sites.add(new Site(function, Location.of(1 + random.nextInt(2), 0)));
      }
      SampleRecord record = trie.nodeOf(Site.contextOf(sites)).createRecord();
      long count = 1L + random.nextInt(1000);
      record.addCount(Location.of(random.nextInt(3), 0), count);
      record.addTotal(count);
      record.addHead(random.nextInt(50));
    }
    return trie;
  }

  private static Map<String, Long> sums(ContextTrie trie) {
    Map<String, Long> sums = new HashMap<>();
    for (SampleRecord record : trie.records().values()) {
      sums.merge(record.name() + " total", record.total(), Long::sum);
      sums.merge(record.name() + " head", record.head(), Long::sum);
      for (int i = 0; i < record.bodySize(); i++) {
        sums.merge(record.name() + " " + record.location(i), record.count(i), Long::sum);
      }
    }
    return sums;
  }

  @Test
  void noCountIsLostAndOnlyInlinedContextsStay() {
    for (int seed = 0; seed < 500; seed++) {
      var random = new Random(seed);
      ContextTrie trie = randomContexts(random);
      Map<String, Long> before = sums(trie);
      Summary summary = SampleProfile.of(Set.of(), trie.records()).summary();

      new PreInliner(PreInlining.DEFAULT, node -> random.nextInt(60), summary, random.nextInt(30))
          .run(trie, Monitor.NONE);

      assertThat(sums(trie)).as("seed " + seed).isEqualTo(before);
      trie.records()
          .forEach(
              (context, record) ->
                  assertThat(record.attributes())
                      .isEqualTo(context.size() > 1 ? SampleRecord.SHOULD_BE_INLINED : 0));
    }
  }
}
