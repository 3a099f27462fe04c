package dev.hotlens.profile.sample;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Notice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A sample profile and how its file stored it.
 *
 * @param version as it is usually written, such as "103"; empty for text
 * @param skippedSections the types of the extbinary sections that are unknown, and were not read
 */
public record SampleFile(
    String name,
    SampleFormat format,
    String version,
    boolean compressed,
    boolean splitLayout,
    List<String> skippedSections,
    SampleProfile profile) {

  public SampleFile(
      String name,
      SampleFormat format,
      String version,
      boolean compressed,
      boolean splitLayout,
      SampleProfile profile) {
    this(name, format, version, compressed, splitLayout, List.of(), profile);
  }

  /** What reading the file had to say. */
  public List<Notice> notices() {
    return skippedSections.isEmpty()
        ? List.of()
        : List.of(
            Notice.warning("merge.sectionsSkipped")
                .with("file", name)
                .with("types", String.join(", ", skippedSections)));
  }

  public SampleFile with(SampleProfile changed) {
    return new SampleFile(name, format, version, compressed, splitLayout, skippedSections, changed);
  }

  /** Labels and values that tell a user what the file holds. */
  public List<Map.Entry<String, String>> facts() {
    List<Map.Entry<String, String>> facts = new ArrayList<>();
    String storage = (compressed ? ", compressed" : "") + (splitLayout ? ", split layout" : "");
    facts.add(Map.entry("Format", format.label() + storage));
    if (!version.isEmpty()) {
      facts.add(Map.entry("Version", version));
    }
    if (!skippedSections.isEmpty()) {
      facts.add(Map.entry("Unknown sections, skipped", String.join(", ", skippedSections)));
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
