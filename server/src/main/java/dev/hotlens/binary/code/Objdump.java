package dev.hotlens.binary.code;

import static java.util.stream.Collectors.joining;

import dev.hotlens.binary.debug.AddressRange;
import dev.hotlens.binary.object.ObjectFile;
import dev.hotlens.io.BadInputException;
import dev.hotlens.io.Environment;
import dev.hotlens.io.Monitor;
import dev.hotlens.io.Notice;
import dev.hotlens.io.process.Outcome;
import dev.hotlens.io.process.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decodes the code of other processors than x86 with an objdump on PATH that knows them. */
final class Objdump implements Disassembler {
  private static final Duration TIME_LIMIT = Duration.ofMinutes(1);

  /** Such as objdump, llvm-objdump-22 and aarch64-linux-gnu-objdump. */
  private static final Pattern PROGRAM = Pattern.compile("([\\w-]+-)?g?objdump(-\\d+)?(\\.exe)?");

  private static final Pattern ROW = Pattern.compile("\\s*([0-9a-f]{1,16}):\\s+(\\S+)\\s*(.*)");
  private static final Pattern TARGET = Pattern.compile("\\b(?:0x)?([0-9a-f]{1,16}) <.*>");

  /** Of ARM, AArch64, RISC-V, POWER and MIPS. */
  private static final Pattern CALL = Pattern.compile("bl|blx|jal|call|bal");

  private static final Pattern JUMP = Pattern.compile("([ct]?b|j|c\\.[bj])[\\w.+-]*");

  private final ObjectFile object;
  private final AddressNames names;
  private final Environment environment;
  private @Nullable Path chosen;

  Objdump(ObjectFile object, AddressNames names, Environment environment) {
    this.object = object;
    this.names = names;
    this.environment = environment;
  }

  /** Only trying tells whether an objdump was built for the processor. */
  @Override
  public List<Instruction> decode(AddressRange range, Monitor monitor) {
    List<Path> programs = chosen == null ? environment.programsMatching(PROGRAM) : List.of(chosen);
    for (Path program : programs) {
      List<Instruction> instructions = parse(run(program, range, monitor), range);
      // Reading throws if a build has replaced the file, and objdump may have listed other code.
      var unused = object.bytesAt(range.start(), 1);
      if (!instructions.isEmpty()) {
        chosen = program;
        return instructions;
      }
    }
    throw new BadInputException(
        (programs.isEmpty() ? Notice.error("asm.noObjdump") : Notice.error("asm.unfitObjdump"))
            .with("file", object.file().name())
            .with("tried", programs.stream().map(Path::toString).collect(joining(", "))));
  }

  /** Nothing if it fails. */
  private String run(Path program, AddressRange range, Monitor monitor) {
    List<String> words =
        List.of(
            program.toString(),
            "--disassemble",
            "--no-show-raw-insn",
            "--start-address=0x" + Long.toHexString(range.start()),
            "--stop-address=0x" + Long.toHexString(range.end()),
            object.file().path().toAbsolutePath().toString());
    try {
      Outcome outcome =
          new Program(environment.with(Map.of("LC_ALL", "C")), words, TIME_LIMIT).run(monitor);
      return outcome.succeeded() ? outcome.text() : "";
    } catch (IOException cannotStart) {
      return "";
    }
  }

  List<Instruction> parse(String output, AddressRange range) {
    List<Instruction> instructions = new ArrayList<>();
    boolean ofX86Slice = false;
    for (String line : output.lines().toList()) {
      Matcher row = ROW.matcher(line);
      if (line.contains("file format ")) {
        // A universal binary is listed slice by slice, at the same addresses.
        ofX86Slice = line.endsWith("x86-64") || line.endsWith("i386");
      } else if (!ofX86Slice && row.matches()) {
        long address = Long.parseUnsignedLong(row.group(1), 16);
        instructions.add(describe(address, row.group(2), row.group(3).replace('\t', ' '), range));
      }
    }
    return instructions;
  }

  private Instruction describe(
      long address, String mnemonic, String operands, AddressRange listed) {
    Matcher target = TARGET.matcher(operands);
    boolean calls = CALL.matcher(mnemonic).matches();
    String text = "%-7s ".formatted(mnemonic);
    if (!target.find() || !(calls || JUMP.matcher(mnemonic).matches())) {
      // For a page or an offset, objdump names whatever symbol happens to lie before it.
      String bare = operands.replaceFirst(" <.*>", "");
      return new Instruction(address, (text + bare).strip(), OptionalLong.empty());
    }
    // Our names are demangled, and come from the debug file of a stripped binary too.
    long to = Long.parseUnsignedLong(target.group(1), 16);
    String name = names.ofTarget(to, listed, calls);
    text += operands.substring(0, target.start()) + "0x" + target.group(1);
    return new Instruction(
        address,
        name == null ? text : text + " <" + name + ">",
        calls ? OptionalLong.empty() : OptionalLong.of(to));
  }
}
