/** Runs a merge of either kind of profile: its inputs, its failures and its report. */
@NullMarked
package dev.hotlens.transform.merge;

import org.jspecify.annotations.NullMarked;
