package dev.hotlens.remarks;

import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** All the remarks of a file. */
public final class ReadRemarks {
  private ReadRemarks() {}

  public static List<Remark> of(byte[] bytes) {
    return of(InputFile.of("input", bytes), header -> true);
  }

  static List<Remark> of(InputFile file, Predicate<Remark.Header> wanted) {
    List<Remark> remarks = new ArrayList<>();
    RemarkFormat.read(
        file,
        new RemarkSink() {
          @Override
          public boolean wants(Remark.Header header) {
            return wanted.test(header);
          }

          @Override
          public void add(Remark remark) {
            remarks.add(remark);
          }
        },
        Monitor.NONE);
    return remarks;
  }
}
