package dev.hotlens.workspace.record;

import dev.hotlens.cli.Sandbox;
import dev.hotlens.fixtures.Tools;
import java.nio.file.Path;

/** A program whose cost is page faults, which do not vary with the machine's load as time does. */
public final class PageFaults {
  public static final String RECORD =
      "record --root ./ --event page-faults/period=4/u --stack-size 1024 ";

  private PageFaults() {}

  /** slow() is on line 4 and other() on line 7; each touches 2,000 pages. */
  public static Sandbox in(Path folder) {
    Tools.require("perf");
    var box = new Sandbox(folder);
    box.write(
        "a.c",
        """
        #include <stdlib.h>
        #include <sys/prctl.h>
        #define TOUCH(pages) volatile char *p = malloc(pages * 4096L); for (long i = 0; i < pages; i++) p[i * 4096] = 1
        __attribute__((noinline)) void slow(void) {
          TOUCH(2000);
        }
        __attribute__((noinline)) void other(void) {
          TOUCH(2001);
        }
        int main(int count, char **words) {
          prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
          slow();
          other();
          return count > 1 ? atoi(words[1]) : 0;
        }
        """);
    build(box, "");
    return box;
  }

  public static void build(Sandbox box, String flags) {
    box.sh("gcc -O2 -g a.c -o app " + flags);
  }

  /** Makes slow() ten times cheaper, and moves every line down by one. */
  public static void improve(Sandbox box, String flags) {
    box.edit("a.c", "TOUCH(2000)", "TOUCH(200)");
    box.edit("a.c", "#include <stdlib.h>", "// Improved.\n#include <stdlib.h>");
    build(box, flags);
  }
}
