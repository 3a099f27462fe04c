package dev.hotlens.profile.perf;

import static dev.hotlens.profile.perf.EventAttributes.BRANCH_STACK;
import static dev.hotlens.profile.perf.EventAttributes.CALLCHAIN;
import static dev.hotlens.profile.perf.EventAttributes.IP;
import static dev.hotlens.profile.perf.EventAttributes.PERIOD;
import static dev.hotlens.profile.perf.EventAttributes.RAW;
import static dev.hotlens.profile.perf.EventAttributes.READ;
import static dev.hotlens.profile.perf.EventAttributes.REGS_USER;
import static dev.hotlens.profile.perf.EventAttributes.TID;

import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.LongLongHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Decodes the sample records of one pass over a perf.data. */
final class SampleDecoder {
  static final int MODE_MASK = 7;
  static final int MODE_KERNEL = 1;
  static final int MODE_USER = 2;

  private static final long READ_TIMES = 1 | 2;
  private static final long READ_ID = 4;
  private static final long READ_GROUP = 8;
  private static final long READ_LOST = 16;
  private static final int BRANCH_BYTES = 24;

  private final EventTable events;
  private final Locator locator;
  private final Predicate<Sample> wanted;
  private final Consumer<Sample> sink;
  private final RecordedChain chain;
  private final Sample sample;

  /** The last value of each counter, by thread and id. */
  private final IntObjectHashMap<LongLongHashMap> counterValues = new IntObjectHashMap<>();

  SampleDecoder(
      EventTable events,
      Tasks tasks,
      DeferredChains deferred,
      Predicate<Sample> wanted,
      Consumer<Sample> sink) {
    this.events = events;
    this.locator = new Locator(tasks);
    this.chain = new RecordedChain(locator, deferred);
    this.sample = new Sample(locator);
    this.wanted = wanted;
    this.sink = sink;
    sample.count = 1;
  }

  void decode(RecordStream in) {
    sample.event = events.indexOfSample(in);
    EventAttributes event = events.get(sample.event);
    sample.pid = event.has(TID) ? in.s32(event.threadAt) : Tasks.UNNAMED;
    sample.tid = event.has(TID) ? in.s32(event.threadAt + 4) : Tasks.UNNAMED;
    sample.time = events.isTimed() ? in.u64(event.timeAt) : in.number();
    sample.period = event.has(PERIOD) ? in.u64(event.periodAt) : event.fixedPeriod;
    if (event.has(READ)) {
      offerCounters(in, event, event.fixedFieldsEnd);
    } else {
      offer(in, event, event.fixedFieldsEnd);
    }
  }

  /** With {@code -e {a,b}:S}, a sample stands for each counter that grew, by as much as it grew. */
  private void offerCounters(RecordStream in, EventAttributes event, int at) {
    boolean group = (event.readFormat & READ_GROUP) != 0;
    int times = 8 * Long.bitCount(event.readFormat & READ_TIMES);
    int each = 8 + 8 * Long.bitCount(event.readFormat & (READ_ID | READ_LOST));
    int first = group ? at + 8 + times : at;
    int count = group ? in.count(in.u64(at), first, each) : 1;
    int end = at + times + (group ? 8 : 0) + count * each;
    if ((event.readFormat & READ_ID) == 0) {
      offer(in, event, end);
      return;
    }
    LongLongHashMap lastValues = countersOf(event.inherited ? sample.tid : Tasks.UNNAMED);
    for (int i = 0; i < count; i++) {
      long value = in.u64(first + i * each);
      long id = in.u64(first + i * each + 8 + (group ? 0 : times));
      sample.event = events.indexOf(id);
      sample.period = sample.event < 0 ? 0 : value - lastValues.put(id, value);

      if (sample.period > 0) {
        offer(in, event, end);
      }
    }
  }

  /** Since Linux 6.12 such a group can be inherited, and then counts from 0 in each thread. */
  private LongLongHashMap countersOf(int thread) {
    if (!counterValues.containsKey(thread)) {
      counterValues.put(thread, new LongLongHashMap());
    }
    return counterValues.get(thread);
  }

  private void offer(RecordStream in, EventAttributes event, int chainAt) {
    if (!wanted.test(sample)) {
      return;
    }
    locator.enter(sample.pid, sample.time);
    sample.clearAddresses();
    int mode = in.misc() & MODE_MASK;
    sample.inKernel = mode != MODE_USER;
    if (event.has(IP)) {
      // A guest's addresses mean nothing in the host's mappings.
      long address = in.u64(event.addressAt);
      sample.addFrame(
          mode > MODE_USER ? Location.UNMAPPED : locator.locate(address, mode == MODE_USER));
    }
    int at = chainAt;
    if (event.has(CALLCHAIN)) {
      at = chain.enter(in, at, mode);
      if (event.has(IP) && mode <= MODE_USER && !event.branchesAreCallers()) {
        sample.addCallersWhenAsked(chain);
      } else {
        chain.addFramesTo(sample);
      }
    }
    if (event.has(BRANCH_STACK | REGS_USER)) {
      at += event.has(RAW) ? 4 + in.count(in.s32(at), at + 4, 1) : 0;
      at = event.has(BRANCH_STACK) ? readBranches(in, event, at) : at;
    }
    if (event.has(REGS_USER)) {
      sample.user().read(in, event, at);
    }
    sink.accept(sample);
  }

  private int readBranches(RecordStream in, EventAttributes event, int at) {
    int first = at + (event.hasBranchIndex() ? 16 : 8);
    int count = in.count(in.u64(at), first, BRANCH_BYTES);
    int end = first + BRANCH_BYTES * count;
    for (int entry = first; entry < end; entry += BRANCH_BYTES) {
      if (event.branchesAreCallers()) {
        // One byte into the call stands in for its return address.
        sample.addFrame(locator.locate(in.u64(entry) + 1));
      } else {
        sample.addBranch(locator.locate(in.u64(entry)), locator.locate(in.u64(entry + 8)));
      }
    }
    return end + (event.hasBranchCounters() ? 8 * count : 0);
  }
}
