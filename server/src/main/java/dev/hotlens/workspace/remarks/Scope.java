package dev.hotlens.workspace.remarks;

import dev.hotlens.remarks.Remark;
import dev.hotlens.remarks.Topic;

/** How much of the remark files is kept. The rest is skipped unread. */
public enum Scope {
  /** What may be shown by default, in source files that have a hot line. */
  HOT,
  /** Whether loops were vectorised and calls inlined, in source files that ran. */
  DECISIONS,
  ALL;

  /** gvn reports every load that follows a write. Only that of a value which it had is repeated. */
  boolean keeps(Remark remark) {
    return this == ALL
        || !remark.header().pass().equals("gvn")
        || remark.message().contains("in favor of");
  }

  boolean takes(Topic topic) {
    return switch (this) {
      case HOT -> topic != Topic.DETAIL && topic != Topic.LOOP_REASON;
      case DECISIONS -> topic == Topic.LOOP || topic == Topic.CALL;
      case ALL -> true;
    };
  }
}
