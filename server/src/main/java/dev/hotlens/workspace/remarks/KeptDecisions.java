package dev.hotlens.workspace.remarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import dev.hotlens.io.AtomicOutput;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.workspace.load.LoadedProfile;
import dev.hotlens.workspace.load.RemarkSearch;
import dev.hotlens.workspace.load.Snapshot;
import dev.hotlens.workspace.runs.KeptRun;
import dev.hotlens.workspace.runs.RunDraft;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The decisions that a run keeps, since the next build writes over the remark files. They are a
 * small part of those, and all that a comparison needs.
 */
public final class KeptDecisions {
  private KeptDecisions() {}

  /** Keeps nothing if the build has left no remarks. */
  public static void keep(
      Snapshot snapshot, LoadedProfile profile, RunDraft draft, Monitor monitor) {
    List<Path> files =
        new RemarkSearch().find(snapshot, draft.originals(), snapshot.options().remarks(), monitor);
    Map<Path, List<Decision>> decisions =
        Decision.in(
            new RemarkLoader(Scope.DECISIONS)
                .load(snapshot, profile, Build.of(profile, draft.originals()), files, monitor));
    if (!decisions.isEmpty()) {
      AtomicOutput.write(
          draft.file(KeptRun.DECISIONS), monitor, out -> write(snapshot.root(), decisions, out));
    }
  }

  private static void write(Path root, Map<Path, List<Decision>> decisions, OutputStream out)
      throws IOException {
    var json = new JsonWriter(new OutputStreamWriter(out, UTF_8));
    json.beginObject();
    for (Map.Entry<Path, List<Decision>> file : decisions.entrySet()) {
      json.name(LocalFiles.nameOf(root, file.getKey())).beginArray();
      for (Decision each : file.getValue()) {
        json.beginArray().value(each.line()).value(each.mayBeInBody()).value(each.callee());
        json.value(each.function()).value(each.done()).value(each.reason()).endArray();
      }
      json.endArray();
    }
    json.endObject().flush();
  }

  /** Null if the profile is no kept run, or one without remarks. */
  static @Nullable Map<Path, List<Decision>> of(LoadedProfile profile, Path root) {
    KeptRun run = profile.spec().run();
    byte[] bytes = run == null ? null : LocalFiles.readIfPresent(run.decisions());
    if (run == null || bytes == null) {
      return null;
    }
    try {
      return read(new JsonReader(new StringReader(new String(bytes, UTF_8))), root);
    } catch (IOException | IllegalStateException | IllegalArgumentException e) {
      throw new BadInputException(
          Notice.error("record.damagedRun").with("file", run.decisions()), e);
    }
  }

  private static Map<Path, List<Decision>> read(JsonReader json, Path root) throws IOException {
    Map<Path, List<Decision>> byFile = new TreeMap<>();
    json.beginObject();
    while (json.hasNext()) {
      List<Decision> decisions = new ArrayList<>();
      byFile.put(root.resolve(json.nextName()), decisions);
      json.beginArray();
      while (json.hasNext()) {
        json.beginArray();
        decisions.add(
            new Decision(
                Math.max(0, json.nextInt()),
                json.nextBoolean(),
                json.nextString(),
                json.nextString(),
                json.nextBoolean(),
                json.nextString()));
        json.endArray();
      }
      json.endArray();
    }
    return byFile;
  }
}
