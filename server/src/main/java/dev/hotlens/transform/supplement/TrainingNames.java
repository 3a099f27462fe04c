package dev.hotlens.transform.supplement;

import dev.hotlens.profile.Suffixes;
import dev.hotlens.profile.instr.InstrName;
import dev.hotlens.profile.instr.InstrProfile;
import dev.hotlens.profile.instr.InstrRecord;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.SampleProfile;
import dev.hotlens.profile.sample.Trait;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the instrumentation record that a name in a sample profile stands for. */
final class TrainingNames {
  /** LLVM knows a static function by these endings of its file, in this order. */
  private static final List<String> LLVM_SEPARATORS =
      List.of(".cpp;", "cc;", ".c;", ".hpp;", ".h;");

  private final boolean hashed;
  private final Map<FunctionName, InstrRecord> exact = new HashMap<>();

  /** Empty for an alias that several records claim. */
  private final Map<FunctionName, Optional<InstrRecord>> aliases = new HashMap<>();

  private final Set<FunctionName> repeated = new HashSet<>();
  private final boolean stripsSuffixes;

  TrainingNames(InstrProfile training, SampleProfile samples, boolean onlyLlvmNames) {
    hashed = !onlyLlvmNames && samples.is(Trait.MD5_NAMES);
    stripsSuffixes = !onlyLlvmNames;
    boolean uniqueNames =
        samples.records().stream()
            .anyMatch(record -> record.key().toString().contains(Suffixes.UNIQUE));
    Map<FunctionName, Optional<InstrRecord>> more = new HashMap<>();
    for (InstrRecord record : training.records()) {
      InstrName name = InstrName.of(record.name());
      if (training.named(record.guid()).size() > 1) {
        repeated.add(key(name.linkageName()));
        continue;
      }
      exact.put(key(record.name()), record);
      String alias = llvmAlias(record.name(), uniqueNames);
      if (alias != null) {
        claim(aliases, alias, record);
      }
      if (!onlyLlvmNames) {
        String stem = Suffixes.stem(name.linkageName());
        Stream.of(name.linkageName(), stem, stem + Suffixes.uniqueFor(name.prefix()))
            .distinct()
            .forEach(spelling -> claim(more, spelling, record));
      }
    }
    // A namesake that LLVM overlooks makes an alias ambiguous, and so does one with several
    // records.
    aliases.putAll(more);
    if (!onlyLlvmNames) {
      repeated.forEach(name -> aliases.computeIfPresent(name, (key, one) -> Optional.empty()));
    }
  }

  private void claim(
      Map<FunctionName, Optional<InstrRecord>> claims, String alias, InstrRecord record) {
    claims.merge(key(alias), Optional.of(record), (one, other) -> Optional.empty());
  }

  private FunctionName key(String name) {
    return hashed ? FunctionName.of(name).hashed() : FunctionName.of(name);
  }

  private static @Nullable String llvmAlias(String name, boolean uniqueNames) {
    for (String separator : LLVM_SEPARATORS) {
      int at = name.toLowerCase(Locale.ROOT).indexOf(separator);
      if (at >= 0) {
        String bare = name.substring(at + separator.length());
        int suffix = bare.indexOf(Suffixes.UNIQUE);
        if (uniqueNames) {
          return suffix >= 0
              ? bare
              : bare + Suffixes.uniqueFor(name.substring(0, at + separator.length() - 1));
        }
        return suffix >= 0 ? bare.substring(0, suffix) : bare;
      }
    }
    return null;
  }

  @Nullable InstrRecord recordOf(FunctionName name) {
    FunctionName known = spelling(name);
    return exact.containsKey(known)
        ? exact.get(known)
        : aliases.getOrDefault(known, Optional.empty()).orElse(null);
  }

  boolean isAmbiguous(FunctionName name) {
    return recordOf(name) == null && aliases.containsKey(spelling(name));
  }

  boolean hasSeveralRecords(FunctionName name) {
    return repeated.contains(spelling(name));
  }

  /** Without .llvm.N and the like, if the name is not known with them. */
  private FunctionName spelling(FunctionName name) {
    boolean known = exact.containsKey(name) || aliases.containsKey(name);
    return known || !stripsSuffixes || name.isHashed()
        ? name
        : FunctionName.of(Suffixes.canonical(name.toString()));
  }
}
