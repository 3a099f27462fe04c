package dev.hotlens.binary.probe;

import java.util.List;

/**
 * The probes of one instance of a function. A function that was split has several top-level nodes.
 *
 * @param callProbe the id of the call in its parent at which it was inlined; 0 at the top level
 */
public record ProbeNode(long guid, int callProbe, List<Probe> probes, List<ProbeNode> inlinees) {}
