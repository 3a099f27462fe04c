package dev.hotlens.report.code;

import com.google.gson.stream.JsonWriter;
import dev.hotlens.analysis.annotate.WorkspaceView;
import dev.hotlens.analysis.code.Listing;
import dev.hotlens.heat.code.CodeRow;
import dev.hotlens.heat.code.Routine;
import dev.hotlens.report.annotate.AnnotateJson;
import dev.hotlens.report.format.Numbers;
import dev.hotlens.workspace.load.LoadedProfile;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.OptionalLong;

/**
 * What {@code asm --format json} prints: only the instructions that were asked for. Every one has a
 * function, a path, a line and a count, which are null if unknown.
 */
public record ListingJson(WorkspaceView workspace, LoadedProfile profile) {
  public void write(Listing listing, Writer out) throws IOException {
    var json = new JsonWriter(out);
    json.beginObject().name("profile");
    AnnotateJson.writeProfile(json, workspace, profile);
    json.name("countsOf").value(listing.byAddress() ? "addresses" : "lines");
    json.name("copies").beginArray();
    for (Listing.Copy copy : listing.copies()) {
      write(copy, json);
    }
    json.endArray().name("instructions").beginArray();
    for (int copy = 0; copy < listing.copies().size(); copy++) {
      for (Listing.Row row : listing.copies().get(copy).rows()) {
        if (row.asked()) {
          write(row, copy, json);
        }
      }
    }
    json.endArray().endObject();
    out.write('\n');
  }

  private static void write(Listing.Copy copy, JsonWriter json) throws IOException {
    Routine host = copy.host();
    json.beginObject().name("name").value(host.name());
    json.name("linkageName").value(host.linkageName()).name("binary").value(host.binary());
    writeCount(copy.samples(), json);
    writeCalls(copy.inlinedAt(), json);
    if (host.isFolded()) {
      json.name("folded").value(true);
    }
    json.endObject();
  }

  private static void write(Listing.Row row, int copy, JsonWriter json) throws IOException {
    CodeRow code = row.code();
    json.beginObject().name("address").value(hex(code.address())).name("text").value(code.text());
    if (row.stack().isEmpty()) {
      json.name("function").nullValue().name("path").nullValue().name("line").nullValue();
    } else {
      writeFields(row.stack().get(0), json);
      writeCalls(row.stack().subList(1, row.stack().size()), json);
    }
    writeCount(row.count(), json);
    if (code.jumpTarget().isPresent()) {
      json.name("jumpsTo").value(hex(code.jumpTarget().getAsLong()));
    }
    json.name("copy").value(copy).endObject();
  }

  private static void writeCalls(List<Listing.Source> calls, JsonWriter json) throws IOException {
    if (!calls.isEmpty()) {
      json.name("inlinedAt").beginArray();
      for (Listing.Source call : calls) {
        writeFields(call, json.beginObject());
        json.endObject();
      }
      json.endArray();
    }
  }

  private static void writeFields(Listing.Source source, JsonWriter json) throws IOException {
    json.name("function").value(source.function());
    json.name("path").value(source.path());
    json.name("line").value(source.line() == 0 ? null : (Integer) source.line());
    if (source.stale()) {
      json.name("stale").value(true);
    }
  }

  private static void writeCount(OptionalLong count, JsonWriter json) throws IOException {
    json.name("count").value(count.isPresent() ? Numbers.big(count.getAsLong()) : null);
  }

  private static String hex(long address) {
    return "0x" + Long.toHexString(address);
  }
}
