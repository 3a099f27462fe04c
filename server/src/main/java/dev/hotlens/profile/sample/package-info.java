/** Sample (AutoFDO, CSSPGO) profiles: the model, and readers and writers of every format. */
@NullMarked
package dev.hotlens.profile.sample;

import org.jspecify.annotations.NullMarked;
