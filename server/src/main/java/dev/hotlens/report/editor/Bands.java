package dev.hotlens.report.editor;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.AnnotatedLine;
import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.heat.Heat;
import dev.hotlens.protocol.HeatBands.Band;
import dev.hotlens.report.format.Grades;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The colours beside the code. */
public final class Bands {
  private Bands() {}

  /** A profile without lines colours the declarations. */
  public static List<Band> of(FileView view) {
    AnnotatedFile file = view.active();
    if (file == null) {
      return List.of();
    }
    Map<String, List<Integer>> byLevel = new TreeMap<>();
    List<AnnotatedLine> lines = file.lines();
    for (AnnotatedLine line : lines) {
      if (line.number() <= view.text().lineCount()) {
        add(byLevel, level(line), line.number());
      }
    }
    if (lines.isEmpty()) {
      file.functions().forEach(function -> add(byLevel, level(function), function.line()));
    }
    return byLevel.entrySet().stream()
        .map(band -> new Band(band.getKey(), band.getValue()))
        .toList();
  }

  public static @Nullable String level(AnnotatedLine line) {
    if (line.heat() == Heat.UNKNOWN) {
      return null;
    }
    return line.stale() ? "stale" : Grades.level(line.scale(), line.rank());
  }

  public static @Nullable String level(AnnotatedFunction function) {
    if (function.heat() == Heat.UNKNOWN) {
      return null;
    }
    if (function.stale()) {
      return "stale";
    }
    return function.isCounted()
        ? Grades.level(function.scale(), function.rank())
        : function.heat().id();
  }

  private static void add(Map<String, List<Integer>> byLevel, @Nullable String level, int line) {
    if (level != null) {
      byLevel.computeIfAbsent(level, unused -> new ArrayList<>()).add(line - 1);
    }
  }
}
