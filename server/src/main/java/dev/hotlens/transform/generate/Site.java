package dev.hotlens.transform.generate;

import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import java.util.List;

/** A function, and a location in it. */
record Site(FunctionName function, long location) {
  /** The context of the last function, called through the sites before it. */
  static Context contextOf(List<Site> sites) {
    return Context.of(
        sites.stream().map(Site::function).toList(),
        sites.stream().mapToLong(Site::location).toArray());
  }
}
