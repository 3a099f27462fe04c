/** The one list of the profile families that can be loaded. */
@NullMarked
package dev.hotlens.heat.loaders;

import org.jspecify.annotations.NullMarked;
