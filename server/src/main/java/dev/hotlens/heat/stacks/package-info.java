/** Counts stacks from any {@code StackSource} into self, total, callers and flames. */
@NullMarked
package dev.hotlens.heat.stacks;

import org.jspecify.annotations.NullMarked;
