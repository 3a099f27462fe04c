package dev.hotlens.remarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hotlens.io.BadInputException;
import dev.hotlens.io.InputFile;
import dev.hotlens.io.Monitor;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Tells remark files from others, and reads one in whichever format it has. */
public final class RemarkFormat {
  static final String REBUILD = "Build again, or delete the file";

  private static final int HEAD_BYTES = 512;
  private static final String GZIP_MAGIC = "\037\213";

  /** LTO adds ".ld" and, for each module of a thin link, ".thin.N.yaml". */
  private static final Pattern USUAL_NAME =
      Pattern.compile(
          "[.-]opt(\\.ld)?\\.(yaml|bitstream)(\\.thin\\.\\d+\\.\\w+)?$|\\.opt-record\\.json(\\.gz)?$");

  private static final Pattern OF_LINK =
      Pattern.compile("opt\\.ld\\.|\\.thin\\.\\d|\\.(lto|wpa|ltrans\\d*)\\.opt");

  private static final Pattern YAML_START =
      Pattern.compile("^(\357\273\277)?--- !(Passed|Missed|Analysis|Failure)", Pattern.MULTILINE);

  private RemarkFormat() {}

  /** Whether a search should look into the file. It opens none. */
  public static boolean mayBeNamed(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.endsWith(".yaml")
        || name.endsWith(".yml")
        || name.endsWith(".bitstream")
        || name.contains(".opt-record.json")
        || file.resolveSibling("").endsWith("Contents/Resources/Remarks");
  }

  /** Whether its name is one that link-time optimisation gives. */
  public static boolean isOfLink(Path file) {
    return OF_LINK.matcher(String.valueOf(file.getFileName())).find();
  }

  /** By its name if that is a compiler's own, so that damage is reported; else by its start. */
  public static boolean isRemarkFile(Path file) {
    if (USUAL_NAME.matcher(String.valueOf(file.getFileName())).find()) {
      return true;
    }
    try {
      String head = headOf(InputFile.open(file));
      return head.startsWith(BitstreamReader.MAGIC) || YAML_START.matcher(head).find();
    } catch (BadInputException unreadable) {
      return false;
    }
  }

  /** An empty file has no remarks: compilers leave one for a unit without code. */
  public static void read(InputFile file, RemarkSink sink, Monitor monitor) {
    String head = headOf(file);
    var explained = new Explainer(sink);
    if (head.startsWith(BitstreamReader.MAGIC)) {
      BitstreamReader.read(file, explained, monitor);
    } else if (head.startsWith(GZIP_MAGIC) || head.stripLeading().startsWith("[")) {
      GccReader.read(file, head.startsWith(GZIP_MAGIC), explained, monitor);
    } else if (head.startsWith("\377\376") || head.startsWith("\376\377")) {
      throw new BadInputException(file.name(), "it is UTF-16 text", "Save it as UTF-8");
    } else if (head.contains("\r") && !head.contains("\n")) {
      throw new BadInputException(
          file.name(), "its lines end in CR alone", "Save it with LF or CRLF");
    } else {
      YamlReader.read(file, explained, monitor);
    }
  }

  private static String headOf(InputFile file) {
    return new String(file.head(HEAD_BYTES).array(), ISO_8859_1);
  }
}
