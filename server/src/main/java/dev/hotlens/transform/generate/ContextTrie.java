package dev.hotlens.transform.generate;

import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.NameCounts;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.transform.sample.Call;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The records of a context-sensitive profile while it is built, each under its caller's. */
final class ContextTrie {
  /** One context. Its record is null if samples only passed through it. */
  static final class Node {
    final FunctionName name;
    final long guid;
    private final Map<Call, Node> callees = new TreeMap<>();
    private @Nullable Node caller;
    private long site;
    private @Nullable SampleRecord record;

    private Node(FunctionName name, long guid) {
      this.name = name;
      this.guid = guid;
    }

    /** Null for a function's own, base context. */
    @Nullable Node caller() {
      return caller;
    }

    /** Where the caller calls it. */
    long site() {
      return site;
    }

    Collection<Node> callees() {
      return callees.values();
    }

    @Nullable SampleRecord record() {
      return record;
    }

    SampleRecord createRecord() {
      if (record == null) {
        record = new SampleRecord(name);
      }
      return record;
    }

    /** How often it was entered, by its own record or its caller's; 0 if either has none. */
    long callCount() {
      SampleRecord calling = caller == null ? null : caller.record;
      if (record == null || calling == null) {
        return 0;
      }
      int entry = calling.indexOf(site);
      NameCounts targets = entry < 0 ? null : calling.targets(entry);
      return Unsigned.max(targets == null ? 0 : targets.count(name), record.entryEstimate(true));
    }

    private Call call() {
      return Call.of(site, name, guid);
    }

    private Context key() {
      List<Site> sites = new ArrayList<>();
      long location = 0;
      for (Node at = this; at != null; location = at.site, at = at.caller) {
        sites.add(new Site(at.name, location));
      }
      Collections.reverse(sites);
      return Site.contextOf(sites);
    }
  }

  private final Map<Call, Node> bases = new TreeMap<>();
  private final Map<FunctionName, Long> guids = new HashMap<>();

  Node nodeOf(Context context) {
    Node node = callee(null, 0, context.name(0));
    for (int frame = 1; frame < context.size(); frame++) {
      node = callee(node, context.site(frame - 1), context.name(frame));
    }
    return node;
  }

  /** Creates the context if there is none. Without a caller, that is the function's base. */
  Node callee(@Nullable Node caller, long site, FunctionName function) {
    long guid = guids.computeIfAbsent(function, FunctionName::guid);
    return calleesOf(caller)
        .computeIfAbsent(
            Call.of(site, function, guid),
            call -> {
              var node = new Node(function, guid);
              node.caller = caller;
              node.site = site;
              return node;
            });
  }

  /** Breadth first, so each after its caller. */
  List<Node> nodes() {
    List<Node> all = new ArrayList<>(bases.values());
    for (int next = 0; next < all.size(); next++) {
      all.addAll(all.get(next).callees());
    }
    return all;
  }

  Map<Context, SampleRecord> records() {
    Map<Context, SampleRecord> records = new LinkedHashMap<>();
    for (Node node : nodes()) {
      if (node.record != null) {
        records.put(node.key(), node.record);
      }
    }
    return records;
  }

  /**
   * Adds a context and all below it to its function's base. A node that is added to another loses
   * its record; a record that has no counterpart keeps its node.
   */
  void promote(Node node) {
    calleesOf(node.caller).remove(node.call());
    node.site = 0;
    graft(node, null);
  }

  private void graft(Node node, @Nullable Node caller) {
    node.caller = caller;
    Node other = calleesOf(caller).putIfAbsent(node.call(), node);
    if (other == null) {
      return;
    }
    Node kept = other.record == null ? node : other;
    Node spent = kept == node ? other : node;
    calleesOf(caller).put(kept.call(), kept);
    if (kept.record != null && spent.record != null) {
      int attributes = kept.record.attributes();
      kept.record.add(spent.record);
      kept.record.setAttributes(attributes);
      spent.record = null;
    }
    // What was there first stays, with its attributes.
    List<Node> arriving = List.copyOf(node.callees());
    if (kept == node) {
      node.callees.clear();
      other.callees().forEach(callee -> graft(callee, node));
    }
    arriving.forEach(callee -> graft(callee, kept));
  }

  private Map<Call, Node> calleesOf(@Nullable Node caller) {
    return caller == null ? bases : caller.callees;
  }
}
