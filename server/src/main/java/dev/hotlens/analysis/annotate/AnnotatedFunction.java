package dev.hotlens.analysis.annotate;

import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.Evidence;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Heat;
import dev.hotlens.heat.HeatScale;
import dev.hotlens.heat.Place;

/** The functions of one declaration, at its {@code line} in the text as it is now. */
public record AnnotatedFunction(
    int line, boolean stale, HeatScale scale, Declaration declaration, Place recorded) {

  public long rank() {
    return scale.rank(declaration);
  }

  public Heat heat() {
    return scale.heat(declaration.evidence(), rank());
  }

  public boolean isCounted() {
    return declaration.evidence() == Evidence.COUNTED;
  }

  public String name() {
    return declaration.hottest().name();
  }

  public FunctionRef reference(FunctionHeat function) {
    return new FunctionRef(function.name(), function.linkageName(), recorded);
  }
}
