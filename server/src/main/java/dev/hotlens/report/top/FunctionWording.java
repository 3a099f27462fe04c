package dev.hotlens.report.top;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.annotate.WorkspaceView.Location;
import dev.hotlens.analysis.ranking.PlacedFunction;
import dev.hotlens.analysis.ranking.RankedFunction;
import dev.hotlens.heat.Place;
import dev.hotlens.report.format.Names;
import dev.hotlens.report.format.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** The words for a ranked function that the terminal, the editor and the HTML report share. */
public final class FunctionWording {
  private static final Pattern COLD_PART = Pattern.compile("\\.cold(\\.\\d+)?$");

  private FunctionWording() {}

  /**
   * What tells this row from others of the same function: " (inlined)", " (cold part)" or nothing.
   */
  public static String remark(RankedFunction function) {
    if (function.code().folded()) {
      return " (folded)";
    }
    if (function.code().inlinedOnly()) {
      return " (inlined)";
    }
    boolean nameSaysSo = COLD_PART.matcher(function.function().name()).find();
    return !nameSaysSo && COLD_PART.matcher(function.code().symbol()).find() ? " (cold part)" : "";
  }

  public static String name(RankedFunction function) {
    return Names.shorten(function.function().name()) + remark(function);
  }

  /** "src/a.c:12" for the user's own; "stl_algo.h:2650" or "libc.so.6" for a library's. */
  public static String home(PlacedFunction function, WorkspaceView workspace) {
    Location at = function.declaration();
    if (at == null) {
      Place recorded = function.ranked().function().declaration();
      String binary = Objects.requireNonNullElse(function.ranked().code().binary(), "no source");
      boolean isLibrary = binary.contains(".so") || binary.startsWith("[");
      return recorded == null || isLibrary
          ? binary
          : recorded.file().baseName() + ":" + recorded.line();
    }
    return function.ranked().code().isOwn()
        ? place(at, workspace)
        : at.file().getFileName() + ":" + at.line();
  }

  /** Its home, and the user's line that calls it: "libc.so.6, from src/a.c:7". */
  public static String where(PlacedFunction function, WorkspaceView workspace) {
    PlacedFunction.Call call = function.call();
    return home(function, workspace)
        + (call == null ? "" : ", from " + place(call.line(), workspace));
  }

  public static String place(Location at, WorkspaceView workspace) {
    return workspace.nameOf(at.file()) + ":" + at.line();
  }

  /** With one decimal throughout, so that a column lines up. */
  public static String percent(double share) {
    return share < 0.001
        ? Numbers.percent(share)
        : String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  /** "3.1% in 112 more functions" */
  public static String unlisted(List<RankedFunction> rest) {
    return percent(shareOf(rest)) + " in " + Numbers.counted(rest.size(), "more functions");
  }

  /** Of the functions' own counts. */
  public static double shareOf(List<RankedFunction> functions) {
    return functions.stream().mapToDouble(function -> function.self().share()).sum();
  }
}
