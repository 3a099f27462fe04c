package dev.hotlens.report.editor;

import dev.hotlens.analysis.annotate.AnnotatedFile;
import dev.hotlens.analysis.annotate.AnnotatedFunction;
import dev.hotlens.analysis.annotate.ChosenContext;
import dev.hotlens.analysis.annotate.FileView;
import dev.hotlens.heat.Breakdown;
import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.CallGraph.Call;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import dev.hotlens.io.Unsigned;
import dev.hotlens.protocol.Calls;
import dev.hotlens.protocol.Spot;
import dev.hotlens.report.format.Grades;
import dev.hotlens.report.format.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The callers, callees and contexts of a declaration, over all its instantiations. */
public final class CallLists {
  private static final int MAX_ROWS = 100;
  private static final int NAME_WIDTH = 32;
  private static final int CALLERS_IN_LABEL = 3;

  private final CallGraph graph;
  private final AnnotatedFunction function;

  CallLists(CallGraph graph, AnnotatedFunction function) {
    this.graph = graph;
    this.function = function;
  }

  /** Of the function around a 1-based line. */
  public static Calls around(FileView view, int line) {
    AnnotatedFile file = view.active();
    AnnotatedFunction function = file == null ? null : file.functionAround(line);
    if (file == null || function == null) {
      String reason = "The profile knows no function at this line.";
      return new Calls(null, List.of(), List.of(), List.of(), reason);
    }
    var lists = new CallLists(file.profile().source().callGraph(), function);
    var listRows = new ListRows(view.workspace(), file.profile());
    List<Spot> callers =
        lists.callers().stream().limit(MAX_ROWS).map(c -> listRows.of(toCaller(c))).toList();
    List<Spot> callees =
        lists.callees().stream().limit(MAX_ROWS).map(c -> listRows.of(toCallee(c))).toList();
    List<Calls.Context> contexts = lists.contexts(view.context());
    String reason =
        callers.isEmpty() && callees.isEmpty() && contexts.isEmpty()
            ? "This %s records no calls to or from %s."
                .formatted(file.profile().kind().title(), Names.shorten(function.name()))
            : null;
    return new Calls(listRows.of(file, function), callers, callees, contexts, reason);
  }

  List<Call> callers() {
    return merged(graph::callers);
  }

  List<Call> callees() {
    return merged(graph::callees);
  }

  /** Names a calling context by its nearest callers, outermost first. */
  static String label(List<FunctionRef> callers) {
    if (callers.isEmpty()) {
      return "no known caller";
    }
    int hidden = Math.max(0, callers.size() - CALLERS_IN_LABEL);
    return callers.stream()
        .skip(hidden)
        .map(caller -> Names.cut(Names.brief(caller.name()), NAME_WIDTH))
        .collect(Collectors.joining(" → ", hidden > 0 ? "… → " : "", ""));
  }

  /** Links to the calling line. */
  static Breakdown.Row toCaller(Call call) {
    return row(call, call.site() != null ? call.site() : call.function().declaration());
  }

  static Breakdown.Row toCallee(Call call) {
    Place declaration = call.function().declaration();
    return row(call, declaration != null ? declaration : call.site());
  }

  private static Breakdown.Row row(Call call, @Nullable Place link) {
    String label = call.function().name() + (call.inlined() ? " (inlined)" : "");
    return new Breakdown.Row(label, call.count(), link);
  }

  private List<Calls.Context> contexts(@Nullable ChosenContext chosen) {
    return ChosenContext.offers(graph, function).stream()
        .limit(MAX_ROWS)
        .map(
            offer ->
                new Calls.Context(
                    offer.id(),
                    label(offer.context().callers()),
                    Grades.amount(function.scale(), offer.context().count()),
                    offer.context().callers().stream()
                        .map(caller -> Names.shorten(caller.name()) + " → ")
                        .collect(Collectors.joining("", "", offer.function().name())),
                    chosen != null && chosen.id().equals(offer.id())))
        .toList();
  }

  private List<Call> merged(Function<FunctionRef, List<Call>> side) {
    Map<String, Call> byOtherEnd = new LinkedHashMap<>();
    for (FunctionHeat instance : function.declaration().functions()) {
      for (Call call : side.apply(function.reference(instance))) {
        byOtherEnd.merge(call.inlined() + call.function().linkageName(), call, CallLists::sum);
      }
    }
    List<Call> calls = new ArrayList<>(byOtherEnd.values());
    calls.sort((a, b) -> Long.compareUnsigned(b.count(), a.count()));
    return calls;
  }

  private static Call sum(Call a, Call b) {
    Place site = Unsigned.less(a.count(), b.count()) ? b.site() : a.site();
    return new Call(a.function(), site, Unsigned.saturatingAdd(a.count(), b.count()), a.inlined());
  }
}
