package dev.hotlens.analysis.ranking;

import dev.hotlens.analysis.ranking.RankedFunction.Amount;
import dev.hotlens.analysis.ranking.RankedFunction.Code;
import dev.hotlens.analysis.ranking.RankedFunction.OwnCall;
import dev.hotlens.heat.CallGraph;
import dev.hotlens.heat.FunctionCount;
import dev.hotlens.heat.FunctionRef;
import dev.hotlens.heat.Place;
import dev.hotlens.heat.RecordedFile;
import dev.hotlens.heat.stacks.Cost;
import dev.hotlens.heat.stacks.FunctionCost;
import dev.hotlens.heat.stacks.Grouping;
import dev.hotlens.heat.stacks.StackCounts;
import dev.hotlens.heat.stacks.StackHeat;
import dev.hotlens.io.Monitor;
import dev.hotlens.workspace.load.LoadedProfile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every function of a profiled program, inside the workspace or not. Safe for any thread. */
public final class ProgramRanking {
  /** How far up the callers of a library function the user's code is looked for, without stacks. */
  private static final int MAX_CALLERS_FOLLOWED = 12;

  private static final double NEARLY_ALL = 0.75;

  /** What was worked out for one profile and grouping. It must not refer to the profile. */
  private record Table(
      List<RankedFunction> functions, Map<RankedFunction, Optional<OwnCall>> ownCalls) {}

  /**
   * The side bar asks again after each edit, and a large recording would be read again each time.
   */
  private static final Map<LoadedProfile, Map<Boolean, Table>> TABLES =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final LoadedProfile profile;
  private final Path root;
  private final Map<RecordedFile, Boolean> ownFiles = new ConcurrentHashMap<>();
  private final Table table;

  /**
   * @param inlinedApart lists an inlined function by itself, not as part of the one it is in
   */
  public ProgramRanking(LoadedProfile profile, Path root, boolean inlinedApart, Monitor monitor) {
    this.profile = profile;
    this.root = root;
    Map<Boolean, Table> known =
        TABLES.computeIfAbsent(profile, unused -> new ConcurrentHashMap<>());
    Table found = known.get(inlinedApart);
    if (found == null) {
      found = new Table(new ArrayList<>(), new ConcurrentHashMap<>());
      Optional<StackCounts> stacks = StackHeat.stacksOf(profile.source());
      if (stacks.isPresent()) {
        addStacks(found, stacks.get(), inlinedApart, monitor);
      } else {
        addCounts(found, profile.source().functionCounts(inlinedApart, monitor));
      }
      known.put(inlinedApart, found);
    }
    table = found;
  }

  public LoadedProfile profile() {
    return profile;
  }

  /** Hottest first. A function that only called others has a self count of 0. */
  public List<RankedFunction> functions(Order order) {
    return sorted(order, each -> true);
  }

  /** Those with a count of their own or, by total, with any. */
  public List<RankedFunction> counted(Order order) {
    return sorted(order, each -> each.by(order).count() != 0);
  }

  /** Those that are not the user's own, by their own counts. */
  public List<RankedFunction> outside() {
    return sorted(Order.SELF, each -> each.self().count() != 0 && !each.code().isOwn());
  }

  private List<RankedFunction> sorted(Order order, Predicate<RankedFunction> wanted) {
    return table.functions.stream().filter(wanted).sorted(hottestFirst(order)).toList();
  }

  private static Comparator<RankedFunction> hottestFirst(Order order) {
    return (a, b) -> {
      int sign = Double.compare(b.by(order).share(), a.by(order).share());
      sign =
          sign != 0 ? sign : Double.compare(b.by(Order.TOTAL).share(), a.by(Order.TOTAL).share());
      sign = sign != 0 ? sign : Double.compare(a.self().share(), b.self().share());
      return sign != 0 ? sign : a.code().symbol().compareTo(b.code().symbol());
    };
  }

  /** The binaries in which some function of the user's ran. */
  public Set<String> ownBinaries() {
    return table.functions.stream()
        .map(RankedFunction::code)
        .filter(Code::isOwn)
        .map(Code::binary)
        .filter(Objects::nonNull)
        .collect(Collectors.toSet());
  }

  /**
   * Whether one row has nearly all of the run, and most of that is of functions inlined into it.
   */
  public boolean hidesInlined(Monitor monitor) {
    RankedFunction first = table.functions.stream().min(hottestFirst(Order.SELF)).orElse(null);
    if (first == null || first.self().share() < NEARLY_ALL) {
      return false;
    }
    double own =
        new ProgramRanking(profile, root, true, monitor)
            .table.functions.stream()
                .filter(each -> each.function().name().equals(first.function().name()))
                .mapToDouble(each -> each.self().share())
                .sum();
    return own < first.self().share() / 2;
  }

  /** Whether totals say anything that the functions' own counts do not. */
  public boolean hasTotals() {
    return table.functions.stream()
        .anyMatch(each -> each.by(Order.TOTAL).count() != each.self().count());
  }

  /** Null for the user's own functions, and where the profile shows no such call. */
  public @Nullable OwnCall ownCallOf(RankedFunction function) {
    return function.code().isOwn()
        ? null
        : table
            .ownCalls
            .computeIfAbsent(function, each -> followCallers(each.function()))
            .orElse(null);
  }

  private void addStacks(Table into, StackCounts stacks, boolean inlinedApart, Monitor monitor) {
    Cost whole = stacks.whole();
    for (FunctionCost cost :
        stacks.functions(
            inlinedApart ? Grouping.INLINED : Grouping.SYMBOLS, this::isOwn, monitor)) {
      FunctionRef function = cost.function();
      var code =
          new Code(
              Objects.requireNonNullElse(cost.code().symbol(), function.linkageName()),
              cost.code().binary(),
              isOwn(function.declaration()),
              cost.code().inlinedOnly(),
              cost.code().folded());
      var ranked =
          new RankedFunction(
              function,
              code,
              amount(cost.self(), whole),
              profile.measure().hasTotals() ? amount(cost.total(), whole) : null);
      into.functions.add(ranked);
      into.ownCalls.put(
          ranked,
          Optional.ofNullable(cost.calledFrom())
              .map(call -> new OwnCall(call.caller(), call.line())));
    }
  }

  private static Amount amount(Cost part, Cost whole) {
    return new Amount(
        part.samples(),
        whole.events() > 0
            ? part.events() / whole.events()
            : part.samples() / (double) whole.samples());
  }

  private void addCounts(Table into, List<FunctionCount> counts) {
    List<Path> binaries = profile.binaries();
    String onlyBinary = binaries.size() == 1 ? String.valueOf(binaries.get(0).getFileName()) : null;
    for (FunctionCount each : counts) {
      Place declaration = each.function().declaration();
      var code =
          new Code(
              each.function().linkageName(),
              declaration == null ? null : onlyBinary,
              isOwn(declaration),
              false,
              false);
      if (each.count() != 0) {
        into.functions.add(
            new RankedFunction(
                each.function(),
                code,
                new Amount(each.count(), profile.scale().share(each.count())),
                null));
      }
    }
  }

  /** Goes from hottest caller to hottest caller, until one calls from a line of the user's. */
  private Optional<OwnCall> followCallers(FunctionRef function) {
    CallGraph graph = profile.source().callGraph();
    Set<FunctionRef> seen = new HashSet<>(Set.of(function));
    FunctionRef callee = function;
    while (seen.size() <= MAX_CALLERS_FOLLOWED) {
      CallGraph.Call call =
          graph.callers(callee).stream()
              .filter(each -> !seen.contains(each.function()))
              .findFirst()
              .orElse(null);
      if (call == null) {
        break;
      }
      Place site = call.site();
      if (site != null && isOwn(site)) {
        return Optional.of(new OwnCall(call.function(), site));
      }
      callee = call.function();
      seen.add(callee);
    }
    return Optional.empty();
  }

  private boolean isOwn(@Nullable Place place) {
    return place != null && isOwn(place.file());
  }

  private boolean isOwn(RecordedFile file) {
    return ownFiles.computeIfAbsent(
        file,
        unused -> {
          Path path = profile.localPath(file);
          return path != null && path.startsWith(root);
        });
  }
}
