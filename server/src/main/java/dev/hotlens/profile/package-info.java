/** What all kinds of profile share. Knows nothing of binaries or source. */
@NullMarked
package dev.hotlens.profile;

import org.jspecify.annotations.NullMarked;
