package dev.hotlens.profile.perf;

import java.util.Map;
import java.util.NavigableSet;

/**
 * What a recording says of the machine that it was made on.
 *
 * @param architecture as uname has it, such as x86_64; empty if the recording does not tell
 * @param kernelRelease likewise
 * @param kernelBases for the kernel and its modules, by path: the address of a location's offset 0
 * @param stackEnds where the main threads' stacks end, if the recording has mappings of data
 */
public record RecordedSystem(
    String architecture,
    String kernelRelease,
    Map<String, Long> kernelBases,
    NavigableSet<Long> stackEnds) {}
