/** Instrumentation profiles, raw, indexed and text: read, added up and written. */
@NullMarked
package dev.hotlens.profile.instr;

import org.jspecify.annotations.NullMarked;
