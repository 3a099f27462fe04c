package dev.hotlens.remarks;

import java.util.ArrayList;
import java.util.List;

/** Gives a loop that was not vectorised its reasons, which compilers write just before it. */
final class Explainer implements RemarkSink {
  private static final int MAX_REASONS = 16;

  private final RemarkSink next;
  private final List<Remark> reasons = new ArrayList<>();
  private String function = "";
  private boolean nextWants;

  Explainer(RemarkSink next) {
    this.next = next;
  }

  @Override
  public boolean wants(Remark.Header header) {
    nextWants = next.wants(header);
    Topic topic = header.topic();
    // A reason may lie in another file than its loop, and an unwanted loop still uses up its own.
    return nextWants || topic == Topic.LOOP_REASON || topic == Topic.LOOP;
  }

  @Override
  public void add(Remark remark) {
    Remark.Header header = remark.header();
    if (!reasons.isEmpty() && !header.function().equals(function)) {
      reasons.clear();
    }
    Remark explained = remark;
    if (header.topic() == Topic.LOOP_REASON && reasons.size() < MAX_REASONS) {
      function = header.function();
      reasons.add(remark);
    } else if (header.topic() == Topic.LOOP) {
      if (header.kind() != Remark.Kind.PASSED) {
        explained = new Remark(header, remark.callee(), remark.message(), List.copyOf(reasons));
      }
      reasons.clear();
    }
    if (nextWants) {
      next.add(explained);
    }
  }
}
