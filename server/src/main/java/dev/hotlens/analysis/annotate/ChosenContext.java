package dev.hotlens.analysis.annotate;

import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.HeatSource;
import dev.hotlens.heat.LineCounts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one calling context in which the user wants to see a function. */
public final class ChosenContext {

  /** A context of one of a declaration's instantiations. */
  public record Offer(FunctionRef function, CallGraph.Context context) {
    public String id() {
      return function.linkageName() + " " + context.id();
    }
  }

  private final HeatSource source;
  private final String id;
  private final AnnotatedFile.Focus focus;

  private ChosenContext(HeatSource source, String id, AnnotatedFile.Focus focus) {
    this.source = source;
    this.id = id;
    this.focus = focus;
  }

  /** Null if the function around the line has no such context. */
  public static @Nullable ChosenContext find(AnnotatedFile file, int line, String id) {
    AnnotatedFunction function = file.functionAround(line);
    if (function == null) {
      return null;
    }
    HeatSource source = file.profile().source();
    for (Offer offer : offers(source.callGraph(), function)) {
      if (offer.id().equals(id)) {
        LineCounts counts =
            file.file()
                .recordedLines()
                .linesOf(
                    function.recorded().file(),
                    source.callGraph().linesIn(offer.function, offer.context.id()));
        Declaration declaration = function.declaration();
        return new ChosenContext(
            source, id, new AnnotatedFile.Focus(declaration, offer.context.callers(), counts));
      }
    }
    return null;
  }

  /** Hottest first. */
  public static List<Offer> offers(CallGraph graph, AnnotatedFunction function) {
    List<Offer> offers = new ArrayList<>();
    for (FunctionHeat instance : function.declaration().functions()) {
      FunctionRef reference = function.reference(instance);
      graph.contexts(reference).forEach(context -> offers.add(new Offer(reference, context)));
    }
    offers.sort((a, b) -> Long.compareUnsigned(b.context.count(), a.context.count()));
    return offers;
  }

  /** A choice ends with the profile that it was made in. */
  public boolean isFrom(HeatSource shown) {
    return source == shown;
  }

  public String id() {
    return id;
  }

  AnnotatedFile applyTo(AnnotatedFile file) {
    return isFrom(file.profile().source()) ? file.focusedOn(focus) : file;
  }
}
