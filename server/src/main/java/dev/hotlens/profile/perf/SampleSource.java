package dev.hotlens.profile.perf;

import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** One form of recording, after a first pass over it has gathered all but the samples. */
interface SampleSource {
  List<Event> events();

  List<MappedFile> files();

  Tasks tasks();

  List<Notice> notices();

  RecordedSystem system();

  default OptionalDouble elapsedSeconds() {
    return OptionalDouble.empty();
  }

  /** How many runs of samples there are that can be read apart from each other. */
  int pieces();

  /**
   * Makes a reader, for one thread, of the pieces whose numbers it is given. {@code wanted} sees
   * each sample before its addresses are filled in, and may set its pid.
   */
  IntConsumer newReader(Predicate<Sample> wanted, Consumer<Sample> sink, Monitor monitor);
}
