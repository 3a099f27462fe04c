package dev.hotlens.binary.probe;

/** A function that has probes, and the checksum of its control flow when they were numbered. */
public record ProbeDescriptor(long guid, long checksum, String name) {}
