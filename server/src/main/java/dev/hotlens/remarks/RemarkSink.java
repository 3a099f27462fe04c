package dev.hotlens.remarks;

/** Takes a file's remarks in their order. */
public interface RemarkSink {
  /** Is asked once for each remark. A reader skips the message of one that is not wanted. */
  boolean wants(Remark.Header header);

  void add(Remark remark);
}
