package dev.hotlens.cli;

import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.protocol.Settings;
import dev.hotlens.report.doctor.Diagnosis;
import dev.hotlens.report.doctor.Doctor;
import dev.hotlens.report.notices.FrontEnd;
import dev.hotlens.workspace.load.Snapshot;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Tell what was found, what share of the counts reached a source line, why not the rest, and the fix.")
final class DoctorCommand extends Subcommand {
  enum Format {
    TEXT,
    MARKDOWN
  }

  @Parameters(arity = "0..1", paramLabel = "FILE", description = "A source file to explain first.")
  @Nullable String file;

  @Option(names = "--format", description = "text (default) or markdown.")
  Format format = Format.TEXT;

  @Mixin SourceOptions source = new SourceOptions();
  @Mixin OutputOption output = new OutputOption();

  @Override
  int run(Console console) {
    Snapshot snapshot = source.loadLeniently(Settings.NONE, console);
    Diagnosis diagnosis =
        Doctor.examine(
            new WorkspaceView(snapshot, Map.of()),
            snapshot.notices(),
            file == null ? null : source.resolve(file),
            FrontEnd.COMMAND_LINE,
            console);
    output.print(
        console, out -> out.print(format == Format.TEXT ? diagnosis.text() : diagnosis.markdown()));
    return snapshot.hasErrors() || snapshot.active() == null ? FAILED : DONE;
  }
}
