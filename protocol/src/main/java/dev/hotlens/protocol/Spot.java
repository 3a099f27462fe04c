package dev.hotlens.protocol;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A function, line or file in a list.
 *
 * @param label short enough for a row
 * @param description the count and grade, ready to show
 * @param tooltip the full name and place
 * @param uri null if the source is not at hand
 * @param share of the whole profile, from 0 to 1
 * @param heat hot, warm, cold or unknown
 * @param level as in {@link HeatBands.Band}; null if the heat is unknown
 */
public record Spot(
    String label,
    String description,
    String tooltip,
    @Nullable String uri,
    int line,
    BigInteger count,
    double share,
    String heat,
    @Nullable String level) {}
