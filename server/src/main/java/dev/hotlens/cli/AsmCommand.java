package dev.hotlens.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.code.CodeFinder;
import dev.hotlens.analysis.code.CodeLister;
import dev.hotlens.analysis.code.Listing;
import dev.hotlens.io.InputFile;
import dev.hotlens.protocol.Settings;
import dev.hotlens.report.code.ListingJson;
import dev.hotlens.report.code.ListingText;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.Snapshot;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "List the machine code of a function or a line, with its samples.")
final class AsmCommand extends Subcommand {
  private static final int COPIES_IN_TEXT = 5;
  private static final Pattern FILE_AND_LINE = Pattern.compile("(.+?):(\\d{1,9})(:\\d+)?:?");

  enum Format {
    TEXT,
    JSON
  }

  enum Syntax {
    INTEL,
    ATT
  }

  @Parameters(
      paramLabel = "FUNCTION|FILE:LINE",
      description = "A name as in the source, a linkage name, or a line of a file as it is now.")
  String subject = "";

  @Option(names = "--syntax", description = "For x86: intel (default) or att.")
  Syntax syntax = Syntax.INTEL;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "The most copies to list, hottest first (default: 5 in text, all in JSON).")
  @Nullable Integer top;

  @Option(names = "--format", description = "text (default) or json.")
  Format format = Format.TEXT;

  @Mixin SourceOptions source = new SourceOptions();
  @Mixin OutputOption output = new OutputOption();

  @Override
  int run(Console console) {
    UsageException.requireAtLeastOne("--top", top);
    if (subject.isBlank()) {
      throw new UsageException("name a function, or FILE:LINE");
    }
    Snapshot snapshot = source.load(Settings.NONE, notice -> true, console);
    LoadedProfile profile = requireNonNull(snapshot.active());
    var workspace = new WorkspaceView(snapshot, Map.of());
    var style =
        new CodeLister.Style(
            CodeLister.Extent.LINE,
            requireNonNullElse(top, format == Format.TEXT ? COPIES_IN_TEXT : Integer.MAX_VALUE),
            syntax == Syntax.ATT);
    Listing listing =
        new CodeLister(workspace, profile, style, console)
            .list(find(new CodeFinder(workspace, profile, console)));
    console.tell(listing.notices());
    output.print(
        console,
        out -> {
          switch (format) {
            case TEXT -> out.print(new ListingText(listing, profile.measure(), true).text());
            case JSON -> new ListingJson(workspace, profile).write(listing, out);
          }
        });
    return DONE;
  }

  private CodeFinder.Found find(CodeFinder finder) {
    Matcher place = FILE_AND_LINE.matcher(subject.strip());
    return place.matches()
        ? finder.line(
            InputFile.open(source.resolve(place.group(1))).path(), Integer.parseInt(place.group(2)))
        : finder.function(subject.strip());
  }
}
