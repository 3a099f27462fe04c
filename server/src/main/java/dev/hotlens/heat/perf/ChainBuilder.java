package dev.hotlens.heat.perf;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongObjectHashMap;
import dev.hotlens.binary.unwind.Machine;
import dev.hotlens.binary.unwind.UnwindRule;
import dev.hotlens.binary.unwind.Unwinder;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.perf.CallersKey;
import dev.hotlens.profile.perf.Event;
import dev.hotlens.profile.perf.Location;
import dev.hotlens.profile.perf.Sample;
import dev.hotlens.profile.perf.UserState;
import org.jspecify.annotations.Nullable;

/**
 * Turns samples into call chains, for one thread, and unwinds those that hold a copy of the stack.
 * A caller's location is the byte before its return address, so that it lies on the line of the
 * call.
 */
final class ChainBuilder {
  /** Stands for the frames that a stack lacks. Every real location in no file has offset 0. */
  static final long GAP = Location.of(Location.UNMAPPED, 1);

  /** Ends a chain of frame pointers that is of a main thread, and should therefore reach main. */
  static final long MAIN_THREAD = Location.of(Location.UNMAPPED, 2);

  /** As many return addresses as the largest copy of a stack holds. */
  private static final int MAX_UNWOUND_FRAMES = 8192;

  /** Leaves out the signature that pointer authentication puts in a return address. */
  private static final long AARCH64_ADDRESS_MASK = (1L << 48) - 1;

  final UnwindOutcomes outcomes = new UnwindOutcomes();

  private final RecordedCode code;
  private final Event.Callers callers;
  private final @Nullable Machine machine;
  private final Unwinder unwinder;
  private final LongObjectHashMap<UnwindRule> rules = new LongObjectHashMap<>();
  private final LongArrayList chain = new LongArrayList();
  private final boolean usesLink;

  /** Whether a chain's callers follow from those in the sample alone, whatever its leaf. */
  private final boolean hasCallersAsRecorded;

  private final KnownCallers knownCallers = new KnownCallers();
  private ChainTable table = new ChainTable();

  /** With {@link Event.Callers#NONE}, any callers that the samples have are left out. */
  ChainBuilder(RecordedCode code, Event.Callers callers, @Nullable Machine machine) {
    this.code = code;
    this.callers = callers;
    this.machine = machine;
    this.unwinder = new Unwinder(machine == null ? Machine.X86_64 : machine);
    this.usesLink = callers == Event.Callers.FRAME_POINTERS && machine == Machine.AARCH64;
    this.hasCallersAsRecorded =
        callers == Event.Callers.GIVEN || (callers == Event.Callers.FRAME_POINTERS && !usesLink);
  }

  /** Sends the following samples to an empty table. */
  void start(ChainTable empty) {
    table = empty;
    knownCallers.forgetNumbers();
  }

  void add(Sample sample) {
    double period = Unsigned.toDouble(sample.period()) * sample.count();
    CallersKey key = hasCallersAsRecorded ? sample.callersKey() : null;
    int known = key == null ? KnownCallers.UNKNOWN : knownCallers.numberIn(table, key);
    if (known != KnownCallers.UNKNOWN) {
      table.add(placeOf(sample.frame(0), false), known, sample.count(), period);
      return;
    }
    build(sample);
    if (key != null) {
      knownCallers.learn(key, chain);
    }
    int list = table.numberOfCallers(chain.buffer, 1, chain.size());
    table.add(chain.get(0), list, sample.count(), period);
  }

  private void build(Sample sample) {
    chain.elementsCount = 0;
    if (callers == Event.Callers.STACK_COPIES && sample.user().registerMask() != 0) {
      addUnwound(sample);
    } else {
      addGiven(
          sample, callers == Event.Callers.NONE ? Math.min(1, sample.depth()) : sample.depth());
    }
    if (chain.isEmpty()) {
      chain.add(Location.UNMAPPED);
    }
    if (callers == Event.Callers.FRAME_POINTERS && sample.isOfMainThread()) {
      chain.add(MAIN_THREAD);
    }
  }

  private void addGiven(Sample sample, int depth) {
    int mappedDepth = Math.min(1, depth);
    for (int i = 0; i < depth; i++) {
      addFrame(sample.frame(i), sample.isReturnAddress(i));
      if (usesLink && i == sample.kernelDepth()) {
        addCallerInLinkRegister(sample, sample.frame(i));
      }
      mappedDepth =
          Location.file(sample.frame(i)) == Location.UNMAPPED ? mappedDepth : chain.size();
    }
    // A walk by frame pointers tends to end in a few words that are no addresses.
    chain.elementsCount = mappedDepth;
  }

  /** A leaf function leaves its caller out of the frame records, so perf records the register. */
  private void addCallerInLinkRegister(Sample sample, long leaf) {
    UserState user = sample.user();
    if ((user.registerMask() >> PerfRegisters.AARCH64_LINK & 1) != 0) {
      if (ruleAt(leaf).returnsThroughLinkRegister()) {
        addFrame(
            sample.locate(user.register(PerfRegisters.AARCH64_LINK) & AARCH64_ADDRESS_MASK), true);
      }
    }
  }

  private void addUnwound(Sample sample) {
    UserState user = sample.user();
    if (machine == null || !PerfRegisters.load(user, machine, unwinder)) {
      outcomes.foreign++;
      addGiven(sample, sample.depth());
      return;
    }
    unwinder.start(user.buffer(), user.stackIndex(), user.stackBytes());
    long stackPointer = unwinder.stackPointer();
    long location = sample.locate(unwinder.address());
    int kernelDepth = sample.kernelDepth();
    for (int i = 0; i < kernelDepth; i++) {
      addFrame(sample.frame(i), i != 0);
    }
    // The sample's own address is the more precise, where the processor corrects for skid.
    addFrame(kernelDepth == 0 && sample.depth() != 0 ? sample.frame(0) : location, false);
    Unwinder.Step step = unwinder.step(ruleAt(location));
    while (step == Unwinder.Step.CALLER && chain.size() < MAX_UNWOUND_FRAMES) {
      long caller = sample.locate(unwinder.address() - (unwinder.isAfterCall() ? 1 : 0));
      if (Location.file(caller) == Location.UNMAPPED) {
        break;
      }
      location = caller;
      UnwindRule rule = ruleAt(location);
      // A signal handler returns to the start of a function, which no call comes before.
      addFrame(
          rule.isSignalFrame() && unwinder.isAfterCall()
              ? sample.locate(unwinder.address())
              : location,
          false);
      step = unwinder.step(rule);
    }
    if (step == Unwinder.Step.OUTERMOST) {
      outcomes.addWhole(sample.thread(), unwinder.stackPointer());
      return;
    }
    chain.add(GAP);
    if (step == Unwinder.Step.PAST_COPY && user.isStackFull()) {
      outcomes.addCutShort(sample, stackPointer, unwinder.wantedBytes());
    } else if (step == Unwinder.Step.PAST_COPY) {
      outcomes.unreadable++;
    } else if (!isStartingTask(kernelDepth, location)) {
      outcomes.lostIn.addTo(Location.file(location), 1);
    }
  }

  /**
   * Whether a stack ends where the kernel was entered, for a reason that the user cannot mend: in
   * exec the registers are still the old program's, and libc has no tables around clone.
   */
  private boolean isStartingTask(int kernelDepth, long last) {
    boolean endsAtEntry = kernelDepth > 0 && chain.size() == kernelDepth + 2;
    MappedBinary mapped = code.binaryOf(Location.file(last));
    return endsAtEntry
        && (Location.file(last) == Location.UNMAPPED
            || (mapped.file.isSystem() && mapped.unwindTable != null));
  }

  private void addFrame(long location, boolean isReturnAddress) {
    chain.add(placeOf(location, isReturnAddress));
  }

  private long placeOf(long location, boolean isReturnAddress) {
    int file = Location.file(location);
    long offset = Location.offset(location) - (isReturnAddress ? 1 : 0);
    return Location.of(file, code.mayHaveSymbols(file) ? offset : 0);
  }

  private UnwindRule ruleAt(long location) {
    UnwindRule rule = rules.get(location);
    if (rule == null) {
      rule = code.unwindRuleAt(location, requireNonNull(machine));
      rules.put(location, rule);
    }
    return rule;
  }
}
