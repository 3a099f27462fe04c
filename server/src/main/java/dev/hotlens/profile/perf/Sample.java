package dev.hotlens.profile.perf;

import com.carrotsearch.hppc.LongArrayList;
import org.jspecify.annotations.Nullable;

/** The sample being read. Its addresses are {@link Location}s. The next sample overwrites it. */
public final class Sample {
  int event;
  int pid;
  int tid;
  long time;
  long period;
  long count;
  boolean inKernel;

  private final Locator locator;
  private final UserState user = new UserState();
  private final LongArrayList frames = new LongArrayList();
  private final LongArrayList branches = new LongArrayList();
  private int interrupted;

  /** Holds the frames after the first, until they are asked for. */
  private @Nullable RecordedChain pendingCallers;

  Sample(Locator locator) {
    this.locator = locator;
  }

  public int thread() {
    return tid;
  }

  public boolean isOfMainThread() {
    return tid == pid;
  }

  public UserState user() {
    return user;
  }

  /** The location of an address of the sampled process, such as one found in its stack. */
  public long locate(long address) {
    return locator.locateInProcess(address);
  }

  /** How many of the frames, from the first, are the kernel's. */
  public int kernelDepth() {
    addPendingCallers();
    return !inKernel ? 0 : interrupted == 0 ? depth() : interrupted;
  }

  /** How many equal samples this stands for; only text can give more than 1. */
  public long count() {
    return count;
  }

  public long period() {
    return period;
  }

  /** 1 without a call chain, and 0 if not even the sampled address was kept. */
  public int depth() {
    addPendingCallers();
    return frames.size();
  }

  /** Frame 0 is the sampled instruction. */
  public long frame(int index) {
    if (index != 0) {
      addPendingCallers();
    }
    return frames.buffer[index];
  }

  /**
   * Lets a reader recognise callers that it has seen, which spares locating them again. Ask before
   * the frames are. A sample with a key has a frame 0; null if the sample has no key.
   */
  public @Nullable CallersKey callersKey() {
    return pendingCallers == null ? null : pendingCallers.keyOfCallers(this);
  }

  /**
   * Whether the frame is the address after a call. The sampled instruction is not, and neither is
   * the one at which the kernel took over from the program.
   */
  public boolean isReturnAddress(int index) {
    addPendingCallers();
    return index != 0 && index != interrupted;
  }

  public int branchCount() {
    return branches.size() / 2;
  }

  /** Branch 0 is the newest. */
  public long branchSource(int index) {
    return branches.buffer[2 * index];
  }

  public long branchTarget(int index) {
    return branches.buffer[2 * index + 1];
  }

  void clearAddresses() {
    frames.elementsCount = 0;
    interrupted = 0;
    pendingCallers = null;
    user.clear();
    branches.elementsCount = 0;
  }

  void addFrame(long location) {
    frames.add(location);
  }

  void addCallersWhenAsked(RecordedChain chain) {
    pendingCallers = chain;
  }

  private void addPendingCallers() {
    RecordedChain chain = pendingCallers;
    if (chain != null) {
      pendingCallers = null;
      chain.addFramesTo(this);
    }
  }

  void addInterruptedFrame(long location) {
    interrupted = frames.size();
    frames.add(location);
  }

  void addBranch(long source, long target) {
    branches.add(source, target);
  }
}
