package dev.hotlens.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An immutable text, as lines without their endings. An edit shares all untouched chunks of lines
 * with the version before, so it costs about the same in a file of any size.
 */
public final class Document {
  private static final int CHUNK_LINES = 256;

  private final String[][] chunks;

  /** The 0-based first line of each chunk, and then the number of lines. */
  private final int[] starts;

  /** Shared by all versions that edits derived from one text. */
  private final Object lineage;

  private Document(String[][] chunks, int[] starts, Object lineage) {
    this.lineage = lineage;
    this.chunks = chunks;
    this.starts = starts;
  }

  public static Document of(String text) {
    return new Document(new String[0][], new int[1], new Object()).withChunks(0, 0, split(text));
  }

  /** Decodes UTF-8 and drops a byte order mark. */
  public static Document of(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    return of(text.startsWith("\uFEFF") ? text.substring(1) : text);
  }

  /** As an editor counts: a final line ending is followed by one more, empty line. */
  public int lineCount() {
    return starts[chunks.length];
  }

  /** Empty for a line outside the text. */
  public String line(int oneBased) {
    if (oneBased < 1 || oneBased > lineCount()) {
      return "";
    }
    int chunk = chunkOf(oneBased - 1);
    return chunks[chunk][oneBased - 1 - starts[chunk]];
  }

  /** The lines, joined by line feeds. */
  public String text() {
    return String.join("\n", Arrays.stream(chunks).flatMap(Arrays::stream).toList());
  }

  /** Takes LSP's positions, 0-based and in UTF-16 units, and clamps them to the text. */
  public Document replace(int startLine, int startChar, int endLine, int endChar, String text) {
    int first = Math.max(0, Math.min(startLine, lineCount() - 1));
    int last = Math.max(first, Math.min(endLine, lineCount() - 1));
    String firstLine = line(first + 1);
    String lastLine = line(last + 1);
    int from = column(firstLine, startLine, startChar);
    int to = Math.max(first == last ? from : 0, column(lastLine, endLine, endChar));
    List<String> fresh = split(firstLine.substring(0, from) + text + lastLine.substring(to));
    // A line that the edit only borders on stays the same object, which tells it from a twin.
    boolean keepsLast = to == 0 && fresh.get(fresh.size() - 1).equals(lastLine);
    if (keepsLast) {
      fresh.set(fresh.size() - 1, lastLine);
    }
    if (from == firstLine.length()
        && fresh.get(0).equals(firstLine)
        && !(keepsLast && (first == last || fresh.size() == 1))) {
      fresh.set(0, firstLine);
    }

    int firstChunk = chunkOf(first);
    int lastChunk = chunkOf(last);
    List<String> tail = Arrays.asList(chunks[lastChunk]);
    fresh.addAll(0, Arrays.asList(chunks[firstChunk]).subList(0, first - starts[firstChunk]));
    fresh.addAll(tail.subList(last + 1 - starts[lastChunk], tail.size()));
    return withChunks(firstChunk, lastChunk + 1, fresh);
  }

  public boolean isVersionOf(Document other) {
    return lineage == other.lineage;
  }

  /** How many first lines this version took over from another, untouched by any edit. */
  int sharedHead(Document other) {
    int chunk = 0;
    while (chunk < Math.min(chunks.length, other.chunks.length)
        && chunks[chunk] == other.chunks[chunk]) {
      chunk++;
    }
    int lines = starts[chunk];
    int limit = Math.min(lineCount(), other.lineCount());
    while (lines < limit && isSameObject(line(lines + 1), other.line(lines + 1))) {
      lines++;
    }
    return lines;
  }

  /** How many last lines, up to {@code limit}, this version took over from another. */
  int sharedTail(Document other, int limit) {
    int mine = chunks.length;
    int theirs = other.chunks.length;
    while (mine > 0 && theirs > 0 && chunks[mine - 1] == other.chunks[theirs - 1]) {
      mine--;
      theirs--;
    }
    int lines = Math.min(limit, lineCount() - starts[mine]);
    while (lines < limit
        && isSameObject(line(lineCount() - lines), other.line(other.lineCount() - lines))) {
      lines++;
    }
    return lines;
  }

  @SuppressWarnings("ReferenceEquality") // Equal text does not make it the same line.
  private static boolean isSameObject(String a, String b) {
    return a == b;
  }

  private int column(String text, int line, int character) {
    return line >= lineCount()
        ? text.length()
        : line < 0 ? 0 : Math.max(0, Math.min(character, text.length()));
  }

  private int chunkOf(int index) {
    int found = Arrays.binarySearch(starts, 0, chunks.length, index);
    return found < 0 ? -found - 2 : found;
  }

  private Document withChunks(int from, int to, List<String> lines) {
    int added = Math.max(1, lines.size() / CHUNK_LINES);
    String[][] all = Arrays.copyOf(chunks, chunks.length - (to - from) + added);
    System.arraycopy(chunks, to, all, from + added, chunks.length - to);
    int[] allStarts = Arrays.copyOf(starts, all.length + 1);
    for (int i = 0; i < added; i++) {
      int end = i == added - 1 ? lines.size() : (i + 1) * CHUNK_LINES;
      all[from + i] = lines.subList(i * CHUNK_LINES, end).toArray(new String[0]);
      allStarts[from + i] = starts[from] + i * CHUNK_LINES;
    }
    int shift = lines.size() - (starts[to] - starts[from]);
    for (int i = to; i < starts.length; i++) {
      allStarts[from + added + i - to] = starts[i] + shift;
    }
    return new Document(all, allStarts, lineage);
  }

  private static List<String> split(String text) {
    List<String> lines = new ArrayList<>();
    text.lines().forEach(lines::add);
    if (text.isEmpty() || text.endsWith("\n") || text.endsWith("\r")) {
      lines.add("");
    }
    return lines;
  }

  /** The lines must hold no line ending. No lines give one empty line. */
  public static Document ofLines(List<String> lines) {
    return new Document(new String[0][], new int[1], new Object())
        .withChunks(0, 0, lines.isEmpty() ? List.of("") : lines);
  }

  /** {@code count} lines from a 1-based one on. */
  List<String> lines(int first, int count) {
    return IntStream.range(first, first + count).mapToObj(this::line).toList();
  }

  /** Whether both have the same lines, but for white space. */
  public boolean readsLike(Document other) {
    if (lineCount() != other.lineCount()) {
      return false;
    }
    for (int line = sharedHead(other) + 1; line <= lineCount(); line++) {
      if (!CodeText.same(line(line), other.line(line))) {
        return false;
      }
    }
    return true;
  }
}
