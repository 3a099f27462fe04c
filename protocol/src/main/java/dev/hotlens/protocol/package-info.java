/**
 * Hotlens's additions to LSP, as plain records: the only Java API on offer. Files are URIs and
 * lines are 0-based, as elsewhere in LSP. A null {@code folder} means the first workspace folder.
 * Strings are plain text unless named otherwise. Records may gain fields, and keep their old
 * constructors.
 */
@NullMarked
package dev.hotlens.protocol;

import org.jspecify.annotations.NullMarked;
