/** Reads git repositories: revisions, blobs and renames. Knows no profiles. */
@NullMarked
package dev.hotlens.vcs;

import org.jspecify.annotations.NullMarked;
