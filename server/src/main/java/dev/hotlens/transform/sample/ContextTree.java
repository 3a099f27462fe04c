package dev.hotlens.transform.sample;

import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.SampleRecord;
import dev.hotlens.profile.sample.StoredRecord;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The contexts of a profile, each under its caller's. */
final class ContextTree {
  private static final class Node {
    final Map<Call, Node> callees = new TreeMap<>();
    @Nullable StoredRecord record;
  }

  private final Node root = new Node();

  ContextTree(SampleProfile profile) {
    for (StoredRecord record : profile.records()) {
      Context key = record.key();
      Node node = root;
      for (int frame = 0; frame < key.size(); frame++) {
        Call call =
            Call.of(frame == 0 ? 0 : key.site(frame - 1), key.name(frame), key.name(frame).guid());
        node = node.callees.computeIfAbsent(call, unused -> new Node());
      }
      node.record = record;
    }
  }

  /** The top-level records. A context whose caller has no record joins its function's. */
  Map<FunctionName, SampleRecord> nest(boolean copyToBase) {
    Map<FunctionName, SampleRecord> bases = new LinkedHashMap<>();
    nest(root, copyToBase, bases);
    return bases;
  }

  private static @Nullable SampleRecord nest(
      Node node, boolean copyToBase, Map<FunctionName, SampleRecord> bases) {
    SampleRecord caller = node.record == null ? null : node.record.decode();
    for (Map.Entry<Call, Node> call : node.callees.entrySet()) {
      SampleRecord callee = nest(call.getValue(), copyToBase, bases);
      if (callee == null) {
        continue;
      }
      if (caller == null || copyToBase) {
        addToBase(callee, bases);
      }
      if (caller != null) {
        callee.setAttributes(callee.attributes() | (copyToBase ? SampleRecord.COPIED_TO_BASE : 0));
        inline(caller, call.getKey().site(), callee);
      }
    }
    return caller;
  }

  /** The first context gives the base its attributes, even if it has no samples. */
  private static void addToBase(SampleRecord context, Map<FunctionName, SampleRecord> bases) {
    int attributes = bases.getOrDefault(context.name(), context).attributes();
    SampleRecord base = bases.computeIfAbsent(context.name(), SampleRecord::new);
    base.add(context);
    base.setAttributes(attributes);
  }

  private static void inline(SampleRecord caller, long site, SampleRecord callee) {
    caller.inlinee(site, callee.name()).add(callee);
    caller.addTotal(callee.total());
    int entry = caller.indexOf(site);
    if (entry >= 0) {
      long calls = Unsigned.min(caller.removeTarget(entry, callee.name()), caller.count(entry));
      caller.setCount(entry, caller.count(entry) - calls);
      caller.setTotal(caller.total() - Unsigned.min(calls, caller.total()));
      if (caller.count(entry) == 0) {
        caller.removeEntry(entry);
      }
    }
  }
}
