package dev.hotlens.profile.sample;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.TextLines;
import dev.hotlens.profile.ProfileFormat;
import dev.hotlens.profile.Suffixes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;

/** Reads a sample profile of any format, told by its content. */
public final class SampleReader {
  private static final int LONGEST_GUID = 20;

  /** Shorter numbers are names that someone typed: one hash in 10^9 is that small. */
  private static final int SHORTEST_GUID = 11;

  private SampleReader() {}

  /** Checks the whole file, so nothing that is decoded later can fail. */
  public static SampleFile read(InputFile file, Monitor monitor) {
    return read(file, new SharedNames(), monitor);
  }

  /** The same, for one of many files. */
  public static SampleFile read(InputFile file, SharedNames shared, Monitor monitor) {
    try {
      return readByFormat(file, shared, monitor);
    } catch (TooLargeException e) {
      throw e.in(file.name());
    }
  }

  private static SampleFile readByFormat(InputFile file, SharedNames shared, Monitor monitor) {
    ProfileFormat format = ProfileFormat.of(file);
    return switch (format) {
      case SAMPLE_TEXT -> judgeNames(new TextReader(file).read(monitor));
      case SAMPLE_BINARY -> judgeNames(BinaryReader.read(file, false, shared, monitor));
      case SAMPLE_COMPACT -> BinaryReader.read(file, true, shared, monitor);
      case SAMPLE_EXTBINARY -> judgeNames(new ExtBinaryReader(file, shared).read(monitor));
      case SAMPLE_GCOV -> new GcovReader(file).read(monitor);
      default -> throw format.mismatch(file.name(), "a sample profile");
    };
  }

  /** Reads a text file of one name a line. */
  public static List<FunctionName> readSymbols(InputFile file) {
    List<FunctionName> symbols = new ArrayList<>();
    TextLines lines = new TextLines(file);
    for (String line = lines.next(); line != null; line = lines.next()) {
      if (line.indexOf(0) >= 0) {
        throw lines.error("it holds a NUL byte", "Name a UTF-8 text file with one symbol a line");
      }
      if (!line.isEmpty()) {
        symbols.add(FunctionName.of(line.stripLeading().getBytes(ISO_8859_1)));
      }
    }
    return symbols;
  }

  /** LLVM writes hashes as decimal names unless it is told again to use MD5; this undoes that. */
  private static SampleFile judgeNames(SampleFile file) {
    SampleProfile profile = file.profile();
    if (profile.is(Trait.MD5_NAMES) || profile.records().isEmpty()) {
      return file;
    }
    if (profile.records().stream().allMatch(record -> guid(record.key().leaf()).isPresent())) {
      profile =
          profile
              .renamed(name -> FunctionName.ofGuid(guid(name).orElseGet(name::guid)))
              .with(Trait.MD5_NAMES, true);
    } else if (file.format() != SampleFormat.EXTBINARY) {
      profile = profile.with(Trait.UNIQUE_NAMES, hasUniqueName(profile.names()));
    }
    return file.with(profile);
  }

  static boolean hasUniqueName(Collection<FunctionName> names) {
    return names.stream().anyMatch(name -> name.toString().contains(Suffixes.UNIQUE));
  }

  private static OptionalLong guid(FunctionName name) {
    String text = name.toString();
    try {
      return text.length() < SHORTEST_GUID || text.length() > LONGEST_GUID
          ? OptionalLong.empty()
          : OptionalLong.of(Long.parseUnsignedLong(text));
    } catch (NumberFormatException e) {
      return OptionalLong.empty();
    }
  }
}
