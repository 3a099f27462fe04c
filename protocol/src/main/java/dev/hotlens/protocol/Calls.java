package dev.hotlens.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The callers, callees and calling contexts of the function around a line.
 *
 * @param reason why there is nothing to list
 */
public record Calls(
    @Nullable Spot function,
    List<Spot> callers,
    List<Spot> callees,
    List<Context> contexts,
    @Nullable String reason) {

  /** One chain of callers. */
  public record Context(
      String id, String label, String description, String tooltip, boolean selected) {}

  /** Shows the function around the line in one context alone, or in all if that is null. */
  public record ContextParams(String uri, int line, @Nullable String context) {}
}
