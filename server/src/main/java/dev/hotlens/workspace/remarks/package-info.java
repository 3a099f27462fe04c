/** Finds a build's remark files, and the local file and text that each remark is about. */
@NullMarked
package dev.hotlens.workspace.remarks;

import org.jspecify.annotations.NullMarked;
