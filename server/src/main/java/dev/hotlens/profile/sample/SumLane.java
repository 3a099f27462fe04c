package dev.hotlens.profile.sample;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One thread's part of a {@link SampleSum}: adds up the records of one key after another. */
final class SumLane {
  /** A record, and the weight of its input. */
  record Part(StoredRecord record, long weight) {}

  private record Encoded(Context key, long total, long head, int from, int to) {}

  final Set<FunctionName> overflowed = new HashSet<>();
  final Set<FunctionName> mismatched = new HashSet<>();

  private final NameTable names;
  private final NumberSum numbers;
  private final ByteSink bodies;
  private final List<Encoded> encoded = new ArrayList<>();
  private final RecordStore decoded = new RecordStore();

  SumLane(NameTable names, long expectedBytes) {
    this.names = names;
    this.numbers = new NumberSum(names);
    this.bodies = new ByteSink(expectedBytes);
  }

  /** The parts have one key, and stand in the order of the inputs. */
  void add(List<Part> parts) {
    Context key = parts.get(0).record.key();
    if (!addNumbers(key, parts)) {
      addDecoded(key, parts);
    }
  }

  List<StoredRecord> finish() {
    var block =
        new RecordBlock(
            names.names(), bodies.cursor(), new ByteSink().cursor(), RecordBlock.Shape.PLAIN);
    List<StoredRecord> records = new ArrayList<>(decoded.finish());
    for (Encoded sum : encoded) {
      records.add(
          new StoredRecord(
              sum.key, sum.total, sum.head, block, sum.from, sum.to, StoredRecord.NO_METADATA));
    }
    return records;
  }

  private boolean addNumbers(Context key, List<Part> parts) {
    numbers.clear();
    long head = 0;
    boolean capped = false;
    for (Part part : parts) {
      Addition addition = new Addition(part.weight);
      if (!numbers.add(part.record, addition)) {
        return false;
      }
      head = addition.apply(head, part.record.head());
      capped |= addition.overflowed();
    }
    if (capped) {
      overflowed.add(key.leaf());
    }
    int from = bodies.size();
    numbers.writeTo(bodies);
    encoded.add(new Encoded(key, numbers.total(), head, from, bodies.size()));
    return true;
  }

  private void addDecoded(Context key, List<Part> parts) {
    SampleRecord sum = new SampleRecord(key.leaf());
    for (Part part : parts) {
      Addition addition = new Addition(part.weight);
      part.record.addTo(sum, addition);
      mismatched.addAll(addition.mismatched());
      if (addition.overflowed()) {
        overflowed.add(key.leaf());
      }
    }
    decoded.add(key, sum);
  }
}
