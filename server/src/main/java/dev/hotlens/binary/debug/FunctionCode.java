package dev.hotlens.binary.debug;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One out-of-line copy of a function, with all that was inlined into it. */
public interface FunctionCode {
  /** Addresses that share one inline stack, which is innermost first. */
  record Span(long start, long end, List<Frame> stack) {}

  SourceFunction function();

  /** In the recorded order; several if a part such as {@code f.cold} was moved away. */
  List<AddressRange> ranges();

  /** All of {@link #ranges} by ascending address. Decoded anew by each call. */
  List<Span> spans();

  /** The inline stack at one of its addresses, innermost first. */
  List<Frame> stackAt(long address);

  /** The function that the source calls just before this address; null if none is recorded. */
  @Nullable SourceFunction calleeBefore(long returnAddress);
}
