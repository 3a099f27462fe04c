package dev.hotlens.heat;

import dev.hotlens.binary.Binary;
import dev.hotlens.binary.debug.DebugInfo;
import dev.hotlens.binary.debug.Definition;
import dev.hotlens.binary.debug.SourceFile;
import dev.hotlens.binary.debug.SourceFunction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * Where the compiler saw tokens in one source file. Where no checksum does, this tells the text
 * that was compiled from other versions of it, function by function.
 *
 * @param parts by ascending line
 */
public record Fingerprint(List<Part> parts) {
  public static final Fingerprint NONE = new Fingerprint(List.of());

  /**
   * A function, or code outside all functions, such as a macro's definition.
   *
   * @param name for people; empty if it is no function
   * @param line of its name or of its opening brace
   * @param within the name of a function that must hold all the tokens; empty if none must
   */
  public record Part(String name, String linkageName, int line, List<Token> tokens, String within) {
    public Part(String name, String linkageName, int line, List<Token> tokens) {
      this(name, linkageName, line, tokens, "");
    }
  }

  /**
   * A place at which a token starts.
   *
   * @param column 1-based, in bytes; 0 if only the line is known
   * @param mayEnd a token may instead end just before the column
   */
  public record Token(int line, int column, boolean mayEnd) {}

  public Fingerprint {
    parts = parts.stream().sorted(Comparator.comparingInt(Part::line)).toList();
  }

  public static Fingerprint of(DebugInfos debug, List<RecordedFile> spellings) {
    return of(debug.binaries().stream().map(Binary::debugInfo).toList(), spellings);
  }

  /** From the line tables. One instantiation stands for all that are declared on its line. */
  public static Fingerprint of(List<DebugInfo> infos, List<RecordedFile> spellings) {
    List<SourceFile> files = spellings.stream().map(DebugInfos::sourceFile).toList();
    List<Part> parts = new ArrayList<>();
    Set<Integer> lines = new HashSet<>();
    for (DebugInfo info : infos) {
      List<Definition> definitions = new ArrayList<>(info.functionsIn(files).definitions());
      definitions.sort(Comparator.comparing(Definition::presence));
      for (Definition definition : definitions) {
        if (lines.add(definition.function().line())) {
          List<Token> tokens =
              info.rowsOf(definition).stream()
                  .map(row -> new Token(row.line(), row.column(), false))
                  .toList();
          SourceFunction function = definition.function();
          parts.add(new Part(function.name(), function.linkageName(), function.line(), tokens));
        }
      }
    }
    return new Fingerprint(parts);
  }

  /** For a profile that knows no more than the lines of its functions' names. */
  public static Fingerprint ofNames(FileHeat heat) {
    return new Fingerprint(
        heat.declarations().stream()
            .map(
                each ->
                    new Part(
                        each.hottest().name(),
                        each.hottest().linkageName(),
                        each.line(),
                        List.of()))
            .toList());
  }

  /** Leaves out what {@code newLine} gives 0 for. */
  public Fingerprint renumbered(IntUnaryOperator newLine) {
    List<Part> moved = new ArrayList<>();
    for (Part part : parts) {
      List<Token> tokens =
          part.tokens.stream()
              .map(token -> new Token(newLine.applyAsInt(token.line), token.column, token.mayEnd))
              .filter(token -> token.line != 0)
              .toList();
      moved.add(
          new Part(
              part.name, part.linkageName, newLine.applyAsInt(part.line), tokens, part.within));
    }
    moved.removeIf(part -> part.line == 0);
    return new Fingerprint(moved);
  }

  public Fingerprint plus(Fingerprint other) {
    return new Fingerprint(Stream.concat(parts.stream(), other.parts.stream()).toList());
  }
}
