package dev.hotlens.binary.debug;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.FileChangedException;
import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects the errors that make only a part of the debug info unreadable. Safe for any thread. */
public final class DecodeErrors {
  private static final int MAX_SHOWN = 3;

  private final Map<String, BadInputException> faults = new LinkedHashMap<>();

  public void attempt(Runnable step) {
    try {
      step.run();
    } catch (FileChangedException e) {
      throw e;
    } catch (BadInputException e) {
      add(e);
    }
  }

  public synchronized void add(BadInputException fault) {
    faults.putIfAbsent(String.valueOf(fault.getMessage()), fault);
  }

  public synchronized void throwFirst() {
    if (!faults.isEmpty()) {
      throw faults.values().iterator().next();
    }
  }

  public synchronized List<Notice> notices() {
    List<Notice> notices = new ArrayList<>();
    for (BadInputException fault : faults.values()) {
      if (notices.size() == MAX_SHOWN) {
        notices.add(
            Notice.warning("binary.moreUnreadable").with("count", faults.size() - MAX_SHOWN));
        break;
      }
      notices.add(fault.notice().asWarning());
    }
    return notices;
  }
}
