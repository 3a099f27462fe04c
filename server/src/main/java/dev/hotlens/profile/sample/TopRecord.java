package dev.hotlens.profile.sample;

/**
 * A row of {@code llvm-profdata show --hot-func-list}.
 *
 * @param key its function is the leaf
 * @param entry how often it was entered, by estimate
 * @param maxCount its largest body count, inlinees included, which the thresholds apply to
 */
public record TopRecord(Context key, long total, long entry, long maxCount) {}
