/** What instrumentation leaves in a binary: coverage mapping, hashes and correlation data. */
@NullMarked
package dev.hotlens.binary.coverage;

import org.jspecify.annotations.NullMarked;
