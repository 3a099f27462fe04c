package dev.hotlens.heat.stacks;

import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.heat.Attribution;
import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.FileHeat;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.io.Monitor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The self and total counts of some sources of stacks, added up. Safe for any thread. */
public final class StackCounts {
  /** How many frames, of four bytes each, are kept in memory as a rule. */
  public static final int DEFAULT_ROOM = 16 << 20;

  private final FrameTable table = new FrameTable();
  private final FunctionNames names = new FunctionNames(table);
  private final StackStore stacks;

  /** Reads the sources. If they hold more than {@code room} frames, later questions reread them. */
  public StackCounts(List<? extends StackSource> sources, int room, Monitor monitor) {
    stacks = new StackStore(sources, table, room, monitor);
  }

  /** False if no stack has more than its sampled frame, so that totals cover inlined calls only. */
  public boolean hasCallers() {
    return stacks.hasCallers();
  }

  /** All the samples. */
  public Cost whole() {
    return stacks.whole();
  }

  /**
   * Every function in any stack, with or without source, by falling self cost. The self costs add
   * up to {@link #whole}.
   *
   * @param isOwn tells the user's own files; it is asked once for each file
   */
  public List<FunctionCost> functions(
      Grouping grouping, Predicate<RecordedFile> isOwn, Monitor monitor) {
    return new FunctionCosts(grouping, isOwn, table.gap()).list(stacks, names, monitor);
  }

  /** The source files that some stack holds a line or function of. */
  public List<RecordedFile> files() {
    return table.files().stream().map(counted -> counted.file).toList();
  }

  /** The heat of one file. The debug info adds its functions that no stack holds. */
  public FileHeat heatOf(List<RecordedFile> spellings, List<DebugInfo> debugInfos) {
    return new StackFileHeat(spellings, table, stacks, names).build(debugInfos);
  }

  /** The heat of one file, of a profile that lists the file's functions itself. */
  public FileHeat heatOfFunctions(List<RecordedFile> spellings, List<StackFunction> functions) {
    var heat = new StackFileHeat(spellings, table, stacks, names);
    functions.forEach(heat::define);
    return heat.build(List.of());
  }

  /** Walks every stack. */
  public OwnCode ownCode(Monitor monitor) {
    return new OwnCode(stacks, monitor);
  }

  public CallGraph callGraph() {
    return new StackCallGraph(stacks, names);
  }

  /** The samples taken in a module's code. */
  public long samplesIn(CodeModule module) {
    return table.countsOf(module).samples;
  }

  /** The samples taken in a module's code, by source file. */
  public List<Attribution.FileShare> samplesByFile(CodeModule module) {
    List<Attribution.FileShare> shares = new ArrayList<>();
    for (var file : table.countsOf(module).samplesByFile) {
      shares.add(new Attribution.FileShare(file.key, file.value, module.name()));
    }
    return shares;
  }

  /** The samples taken in a module's code that has no source line, by function. */
  public List<Attribution.Item> samplesWithoutLine(CodeModule module) {
    List<Attribution.Item> items = new ArrayList<>();
    for (var function : table.countsOf(module).samplesWithoutLine) {
      items.add(new Attribution.Item(names.refOf(function.key).name(), function.value));
    }
    return items;
  }
}
