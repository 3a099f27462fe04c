package dev.hotlens.profile.sample;

import dev.hotlens.io.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A sample profile and how its file stored it.
 *
 * @param version as it is usually written, such as "103"; empty for text
 */
public record SampleFile(
    String name,
    SampleFormat format,
    String version,
    boolean compressed,
    boolean splitLayout,
    SampleProfile profile) {

  public SampleFile with(SampleProfile changed) {
    return new SampleFile(name, format, version, compressed, splitLayout, changed);
  }

  /** Labels and values that tell a user what the file holds. */
  public List<Map.Entry<String, String>> facts() {
    List<Map.Entry<String, String>> facts = new ArrayList<>();
    String storage = (compressed ? ", compressed" : "") + (splitLayout ? ", split layout" : "");
    facts.add(Map.entry("Format", format.label() + storage));
    if (!version.isEmpty()) {
      facts.add(Map.entry("Version", version));
    }
    if (!profile.traits().isEmpty()) {
      List<String> labels = profile.traits().stream().map(Trait::label).toList();
      facts.add(Map.entry("Traits", String.join(", ", labels)));
    }
    if (profile.is(Trait.CONTEXT_SENSITIVE)) {
      facts.add(Map.entry("Contexts", String.valueOf(profile.records().size())));
    }
    return facts;
  }

  /** The error for using this file with another, when only one of them has the trait. */
  public BadInputException unlike(String other, Trait trait) {
    String kind = trait == Trait.FLOW_SENSITIVE ? "flow-sensitive" : trait.label();
    String problem = profile.is(trait) ? "it is %s, but %s is not" : "it is not %s, but %s is";
    return new BadInputException(
        name,
        problem.formatted(kind, other),
        trait == Trait.CONTEXT_SENSITIVE
            ? "Convert the context-sensitive one first, with merge --sample"
                + " --convert-sample-profile-layout=nest"
            : "Use profiles of builds with the same flags");
  }
}
