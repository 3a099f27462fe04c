package dev.hotlens.lsp.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import dev.hotlens.heat.ProfileKind;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.CacheFolder;
import dev.hotlens.io.LocalFiles;
import dev.hotlens.io.Md5;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps in the cache what the user chose in a folder, for the server that comes after this one. */
final class ChoiceStore {
  /**
   * What commands have changed. No setting holds it.
   *
   * @param unloadedWith the profiles setting when the user unloaded; null if they did not
   * @param shown the kind of profile that was made active
   * @param uncompared the run whose automatic baseline the user has cleared
   * @param selected the files chosen by commands, as settings
   */
  record Choices(
      @Nullable List<String> unloadedWith,
      @Nullable ProfileKind shown,
      List<String> replayed,
      @Nullable String uncompared,
      JsonObject selected) {
    boolean isEmpty() {
      return unloadedWith == null
          && shown == null
          && replayed.isEmpty()
          && uncompared == null
          && selected.isEmpty();
    }
  }

  static final ChoiceStore NONE = new ChoiceStore(null);

  private static final Gson GSON = new Gson();

  private final @Nullable Path file;
  private @Nullable String stored;

  private ChoiceStore(@Nullable Path file) {
    this.file = file;
  }

  /** Servers with the same {@code owner} share their choices. */
  static ChoiceStore of(CacheFolder cache, Path root, String owner) {
    String name = Md5.hex((root + "\n" + owner).getBytes(UTF_8));
    return new ChoiceStore(cache.path().resolve("choices").resolve(name + ".json"));
  }

  /** Null if nothing was kept, or it cannot be read. */
  @Nullable Choices read() {
    byte[] bytes = file == null ? null : LocalFiles.readIfPresent(file);
    if (bytes == null) {
      return null;
    }
    stored = new String(bytes, UTF_8);
    try {
      Choices kept = GSON.fromJson(stored, Choices.class);
      return kept == null || kept.replayed() == null || kept.selected() == null ? null : kept;
    } catch (JsonParseException damaged) {
      return null;
    }
  }

  void write(Choices choices) {
    if (file == null || (stored == null && choices.isEmpty())) {
      return;
    }
    String json = GSON.toJson(choices);
    if (json.equals(stored)) {
      return;
    }
    try {
      CacheFolder.store(file, json.getBytes(UTF_8));
      stored = json;
    } catch (BadInputException readOnlyCache) {
      // The choices still hold for as long as this server runs.
    }
  }
}
