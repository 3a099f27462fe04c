/** Reads gcc's counts (.gcda) with their notes (.gcno), and works out line counts as gcov does. */
@NullMarked
package dev.hotlens.profile.gcov;

import org.jspecify.annotations.NullMarked;
