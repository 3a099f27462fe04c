package dev.hotlens.profile.sample;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One thread's part of a {@link SampleSum}: adds up the records of one key after another. */
final class SumLane {
  private record Encoded(Context key, int keyIndex, long total, long head, int from, int to) {}

  final Set<FunctionName> overflowed = new HashSet<>();
  final Set<FunctionName> mismatched = new HashSet<>();

  private final KeyGroups groups;
  private final NameTable names;
  private final NumberSum numbers;
  private final ByteSink bodies;
  private final List<Encoded> encoded = new ArrayList<>();
  private final RecordStore decoded = new RecordStore();

  SumLane(KeyGroups groups, NameTable names, long expectedBytes) {
    this.groups = groups;
    this.names = names;
    this.numbers = new NumberSum(names);
    this.bodies = new ByteSink(expectedBytes);
  }

  void add(int fromGroup, int toGroup) {
    for (int group = fromGroup; group < toGroup; group++) {
      if (!addNumbers(groups.first(group))) {
        addDecoded(groups.first(group));
      }
    }
  }

  List<StoredRecord> finish() {
    RecordBlock block = RecordBlock.ofSums(names, bodies.cursor());
    List<StoredRecord> records = new ArrayList<>(decoded.finish());
    for (Encoded sum : encoded) {
      records.add(
          new StoredRecord(
              sum.key,
              sum.keyIndex,
              sum.total,
              sum.head,
              block,
              sum.from,
              sum.to,
              StoredRecord.NO_METADATA));
    }
    return records;
  }

  private boolean addNumbers(int first) {
    Context key = groups.record(first).key();
    numbers.clear();
    long head = 0;
    boolean capped = false;
    for (int part = first; part != KeyGroups.NONE; part = groups.next(part)) {
      Addition addition = new Addition(groups.weight(part));
      if (!numbers.add(groups.record(part), addition)) {
        return false;
      }
      head = addition.apply(head, groups.record(part).head());
      capped |= addition.overflowed();
    }
    if (capped) {
      overflowed.add(key.leaf());
    }
    int from = bodies.size();
    numbers.writeTo(bodies);
    encoded.add(
        new Encoded(
            key, names.keyIndex(groups.record(first)), numbers.total(), head, from, bodies.size()));
    return true;
  }

  private void addDecoded(int first) {
    Context key = groups.record(first).key();
    SampleRecord sum = new SampleRecord(key.leaf());
    for (int part = first; part != KeyGroups.NONE; part = groups.next(part)) {
      Addition addition = new Addition(groups.weight(part));
      groups.record(part).addTo(sum, addition);
      mismatched.addAll(addition.mismatched());
      if (addition.overflowed()) {
        overflowed.add(key.leaf());
      }
    }
    decoded.add(key, sum);
  }
}
