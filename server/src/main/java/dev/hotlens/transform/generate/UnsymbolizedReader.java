package dev.hotlens.transform.generate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.TextLines;
import dev.hotlens.io.Unsigned;
import dev.hotlens.profile.sample.Context;
import dev.hotlens.profile.sample.FunctionName;
import dev.hotlens.profile.sample.Location;
import dev.hotlens.profile.sample.SampleProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link UnsymbolizedWriter} or llvm-profgen wrote. Several such files may be joined.
 */
final class UnsymbolizedReader {
  private static final String FIX =
      "Make it again with --skip-symbolization, and the same binary and --use-dwarf-correlation";
  private static final String HEX = "(\\p{XDigit}{1,16})";
  private static final Pattern NUMBER = Pattern.compile("(\\d{1,18})");
  private static final Pattern RUN = Pattern.compile(HEX + "-" + HEX + ":(\\d{1,19})");
  private static final Pattern BRANCH = Pattern.compile(HEX + "->" + HEX + ":(\\d{1,19})");
  private static final Pattern LABEL = Pattern.compile("\\[(.*)]");
  private static final Pattern ADDRESS = Pattern.compile("0x" + HEX);
  private static final Pattern CALLER = Pattern.compile("(.+):(\\d{1,5})(?:\\.(\\d{1,10}))?");

  private final InputFile file;
  private final TextLines lines;
  private final Program program;
  private final long base;
  private final Monitor monitor;
  private @Nullable String line;
  private long runs;
  private long misfits;

  UnsymbolizedReader(InputFile file, Program program, AddressBase base, Monitor monitor) {
    this.file = file;
    this.program = program;
    this.base = base.of(program.binary());
    this.monitor = monitor;
    lines = new TextLines(file);
    advance();
  }

  /** Null if no run is in code that has a place in a profile. */
  @Nullable SampleProfile toProfile(GenerateOptions options, Consumer<Notice> listener) {
    var builder = new ProfileBuilder(program, options, listener, monitor);
    ContextOptions contexts = options.contexts();
    boolean labelled = line != null && line.startsWith("[");
    if (!labelled || contexts == null) {
      var counts = new BranchCounts();
      readAll(labelled, label -> counts, listener);
      return builder.fromBranches(counts);
    } else if (program.byProbes()) {
      var counts = new ProbeContexts(program, contexts);
      readAll(true, label -> counts.countsOf(callsOf(label)), listener);
      return builder.fromContexts(counts, contexts);
    }
    var counts = new LineContexts(program, contexts);
    readAll(true, label -> counts.countsOf(label.isEmpty() ? null : contextOf(label)), listener);
    return builder.fromContexts(counts, contexts);
  }

  private void readAll(
      boolean labelled, Function<String, BranchCounts> countsOf, Consumer<Notice> listener) {
    while (line != null) {
      monitor.checkCancelled();
      BranchCounts counts =
          countsOf.apply(labelled ? match(LABEL, line, "a context in brackets").group(1) : "");
      if (labelled) {
        advance();
      }
      for (long left = number("the number of runs"); left > 0; left--) {
        addRun(take(RUN, "a run, FIRST-LAST:COUNT"), counts);
      }
      for (long left = number("the number of branches"); left > 0; left--) {
        addBranch(take(BRANCH, "a branch, SOURCE->TARGET:COUNT"), counts);
      }
    }
    if (misfits > 0) {
      listener.accept(
          Notice.warning("generate.runsDoNotFit")
              .with("count", misfits)
              .with("all", runs)
              .with("file", file.name())
              .with("binary", program.binary().file().name()));
    }
  }

  private void addRun(Matcher run, BranchCounts counts) {
    long first = address(run.group(1));
    long last = address(run.group(2));
    long count = Long.parseUnsignedLong(run.group(3));
    runs++;
    if (!program.instructions().isStraight(first, last)) {
      misfits++;
    } else if (count != 0) {
      counts.addRun(first, last, count);
    }
  }

  private void addBranch(Matcher branch, BranchCounts counts) {
    long source = address(branch.group(1));
    counts.addBranch(
        source == UnsymbolizedWriter.OUTSIDE ? BranchCounts.OUTSIDE : source,
        address(branch.group(2)),
        Long.parseUnsignedLong(branch.group(3)));
  }

  private List<Long> callsOf(String label) {
    List<Long> calls = new ArrayList<>();
    for (String frame : label.isEmpty() ? List.<String>of() : framesOf(label)) {
      calls.add(address(match(ADDRESS, frame, "the address of a call").group(1)));
    }
    return calls;
  }

  private Context contextOf(String label) {
    List<String> frames = framesOf(label);
    List<Site> sites = new ArrayList<>();
    for (String frame : frames.subList(0, frames.size() - 1)) {
      Matcher caller = match(CALLER, frame, "a caller, NAME:OFFSET");
      long discriminator = caller.group(3) == null ? 0 : Long.parseLong(caller.group(3));
      int offset = Integer.parseInt(caller.group(2));
      if (offset > Location.MAX_OFFSET
          || Unsigned.less(Location.MAX_DISCRIMINATOR, discriminator)) {
        throw lines.error("the location of a call is too large", FIX);
      }
      sites.add(new Site(nameOf(caller.group(1)), Location.of(offset, (int) discriminator)));
    }
    sites.add(new Site(nameOf(frames.get(frames.size() - 1)), 0));
    return Site.contextOf(sites);
  }

  private FunctionName nameOf(String bytes) {
    if (bytes.isEmpty() || ADDRESS.matcher(bytes).matches()) {
      throw lines.error("a function's name was expected", FIX);
    }
    return FunctionName.of(bytes.getBytes(ISO_8859_1));
  }

  private List<String> framesOf(String label) {
    List<String> frames = List.of(label.split(" @ ", -1));
    if (frames.size() > ContextLimits.MAX_FRAMES) {
      throw lines.error(
          "a context has more than " + ContextLimits.MAX_FRAMES + " frames",
          "Make it again with --csprof-max-context-depth");
    }
    return frames;
  }

  private long address(String hex) {
    return Long.parseUnsignedLong(hex, 16) + base;
  }

  private long number(String what) {
    return Long.parseLong(take(NUMBER, what).group(1));
  }

  private Matcher take(Pattern pattern, String what) {
    Matcher matcher = match(pattern, line == null ? "" : line, what);
    advance();
    return matcher;
  }

  private Matcher match(Pattern pattern, String text, String what) {
    Matcher matcher = pattern.matcher(text);
    if (!matcher.matches()) {
      throw lines.error(what + " was expected", FIX);
    }
    return matcher;
  }

  private void advance() {
    do {
      line = lines.next();
    } while (line != null && line.isEmpty());
    line = line == null ? null : line.stripLeading();
  }
}
