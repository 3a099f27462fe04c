package dev.hotlens.profile.perf;

import static dev.hotlens.profile.perf.SampleDecoder.MODE_KERNEL;
import static dev.hotlens.profile.perf.SampleDecoder.MODE_USER;

import com.carrotsearch.hppc.LongArrayList;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The call chain of the sample being read, as the kernel wrote it: addresses and markers. */
final class RecordedChain {
  /** Markers in a call chain. Any from -4095 to -1 says whose frames follow. */
  private static final long CONTEXT_FIRST = -4095;

  private static final long CONTEXT_KERNEL = -128;
  private static final long CONTEXT_USER = -512;

  /** A cookie follows in place of the user's frames. */
  private static final long CONTEXT_USER_DEFERRED = -640;

  private final Locator locator;
  private final DeferredChains deferred;
  private final CallersKey key = new CallersKey();
  private ByteBuffer buffer = ByteBuffer.allocate(0);
  private int index;
  private int entries;
  private int mode;

  RecordedChain(Locator locator, DeferredChains deferred) {
    this.locator = locator;
    this.deferred = deferred;
  }

  /** Moves to the chain at an offset of a record, and returns the offset after it. */
  int enter(RecordStream in, int at, int mode) {
    this.entries = in.count(in.u64(at), at + 8, 8);
    this.index = in.indexOf(at + 8, 8 * entries);
    this.buffer = in.buffer();
    this.mode = mode;
    return at + 8 + 8 * entries;
  }

  /**
   * Null if the chain does not start by repeating the sample's own address, as it does as a rule,
   * or if it may go on in another record.
   */
  @Nullable CallersKey keyOfCallers(Sample sample) {
    if (entries < 2 || entry(0) != ownContext() || isMarker(entry(1)) || !deferred.isEmpty()) {
      return null;
    }
    key.setSurroundings(locator, mode, sample.isOfMainThread());
    key.setEntries(buffer, index + 16, index + 8 * entries);
    return key;
  }

  void addFramesTo(Sample sample) {
    long context = ownContext();
    boolean startsContext = true;
    for (int i = 0; i < entries; i++) {
      long address = entry(i);
      if (context == CONTEXT_USER_DEFERRED) {
        LongArrayList chain = deferred.find(sample.tid, address);
        for (int j = 0; j < chain.size(); j++) {
          addFrame(sample, chain.get(j), CONTEXT_USER, j == 0);
        }
        break;
      }
      if (isMarker(address)) {
        context = address;
        startsContext = true;
      } else if (context == CONTEXT_KERNEL || context == CONTEXT_USER) {
        addFrame(sample, address, context, startsContext);
        startsContext = false;
      }
    }
  }

  private void addFrame(Sample sample, long address, long context, boolean startsContext) {
    if (!startsContext) {
      sample.addFrame(locator.locate(address, context == CONTEXT_USER));
    } else if (context != ownContext() || sample.depth() == 0 || mode > MODE_USER) {
      // Otherwise it repeats the sample's own address, and less precisely if that has no skid.
      sample.addInterruptedFrame(locator.locate(address, context == CONTEXT_USER));
    }
  }

  private long entry(int number) {
    return buffer.getLong(index + 8 * number);
  }

  private long ownContext() {
    return mode == MODE_KERNEL ? CONTEXT_KERNEL : CONTEXT_USER;
  }

  private static boolean isMarker(long entry) {
    return entry < 0 && entry >= CONTEXT_FIRST;
  }
}
