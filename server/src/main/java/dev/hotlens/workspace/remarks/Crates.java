package dev.hotlens.workspace.remarks;

import dev.hotlens.heat.Declaration;
import dev.hotlens.heat.FunctionHeat;
import dev.hotlens.workspace.locate.ProfiledFile;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells a dependency's {@code src/lib.rs} from the workspace's. Cargo compiles each package in its
 * own folder, so both have that path, and their remark files end up side by side.
 */
final class Crates {
  private static final Pattern CRATE = Pattern.compile("^(\\w+)::");

  private Crates() {}

  /** False if the source is Rust, and the remark file compiled nothing of its crate. */
  static boolean mayHaveCompiled(RemarkFile remarks, @Nullable ProfiledFile source) {
    if (source == null || !source.path().toString().endsWith(".rs")) {
      return true;
    }
    Set<String> crates = new HashSet<>();
    for (Declaration declaration : source.heat().declarations()) {
      FunctionHeat function = declaration.hottest();
      if (remarks.functions.contains(function.linkageName())) {
        return true;
      }
      Matcher crate = CRATE.matcher(function.name());
      if (crate.find()) {
        crates.add(crate.group(1));
      }
    }
    // Both manglings write a name after its length; the older one has "crate..Type" within impls.
    return crates.isEmpty()
        || crates.stream()
            .flatMap(crate -> Stream.of(crate.length() + crate, crate + ".."))
            .anyMatch(part -> remarks.functions.stream().anyMatch(name -> name.contains(part)));
  }
}
