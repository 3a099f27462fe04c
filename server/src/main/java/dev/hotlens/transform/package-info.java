/** Makes profiles from profiles and recordings: merge, supplement, overlap and generate. */
@NullMarked
package dev.hotlens.transform;

import org.jspecify.annotations.NullMarked;
