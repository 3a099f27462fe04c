/** Lifts the functions that training missed and production samples show to be hot. */
@NullMarked
package dev.hotlens.transform.supplement;

import org.jspecify.annotations.NullMarked;
