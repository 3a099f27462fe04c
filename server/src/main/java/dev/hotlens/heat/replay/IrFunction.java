package dev.hotlens.heat.replay;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A function's definition in printed IR, read line by line. Ids are those of its module. */
final class IrFunction {
  enum Kind {
    CALL,
    STORE,
    /** A conditional branch or a switch. */
    BRANCH,
    JUMP,
    RETURN,
    RESUME,
    UNREACHABLE,
    OTHER
  }

  /**
   * @param operation the symbol that a direct call names; else the opcode
   * @param location a metadata id; empty for none
   */
  record Instruction(Kind kind, String operation, String location) {}

  static final class Block {
    final String label;
    final List<Instruction> instructions = new ArrayList<>();

    /** Labels, in the order of the weights. An invoke's landing pad comes last. */
    final List<String> successors = new ArrayList<>();

    String weights = "";
    boolean endsInInvoke;

    /** Its branch tests the conditions of several in the source. */
    boolean joinsConditions;

    private Block(String label) {
      this.label = label;
    }

    Kind ending() {
      return instructions.isEmpty() ? Kind.OTHER : instructions.get(instructions.size() - 1).kind();
    }
  }

  private static final Pattern LABEL = Pattern.compile(IrText.NAME + ":");
  private static final Pattern TARGET = Pattern.compile("label %" + IrText.NAME);
  private static final Pattern OPCODE =
      Pattern.compile("  (?:%" + IrText.NAME + " = )?(?:(?:must|no)?tail )?([a-z_]+)");
  private static final Pattern CALLEE = Pattern.compile("([@%])" + IrText.NAME + "\\(");
  private static final Pattern JOINED_CONDITIONS =
      Pattern.compile("  br i1 %(?:or\\.cond|brmerge)");

  /** These make no code, and their lines say nothing of what ran. */
  private static final Pattern SILENT =
      Pattern.compile("phi|alloca|llvm\\.(?:dbg|lifetime|experimental\\.noalias)\\..*");

  final String symbol;

  /** Each unit has a copy of its own, with counters of its own. */
  final boolean local;

  final String subprogram;
  final String entryCount;

  /** By label, the entry first. */
  final Map<String, Block> blocks = new LinkedHashMap<>();

  private @Nullable Block open;

  IrFunction(String symbol, boolean local, String heading) {
    this.symbol = symbol;
    this.local = local;
    subprogram = IrText.attachment(heading, "!dbg ");
    entryCount = IrText.attachment(heading, "!prof ");
  }

  /** Reverse post-order: a block comes before all that it dominates, and clean-up comes late. */
  Collection<Block> blocksInFlowOrder() {
    record Visit(Block block, ListIterator<String> successors) {
      Visit(Block block) {
        this(block, block.successors.listIterator(block.successors.size()));
      }
    }
    Deque<Block> order = new ArrayDeque<>();
    Deque<Visit> path = new ArrayDeque<>();
    Set<Block> seen = new HashSet<>();
    blocks.values().stream().limit(1).forEach(entry -> path.push(new Visit(entry)));
    while (!path.isEmpty()) {
      Visit visit = path.element();
      seen.add(visit.block());
      if (visit.successors().hasPrevious()) {
        Block next = blocks.get(visit.successors().previous());
        if (next != null && !seen.contains(next)) {
          path.push(new Visit(next));
        }
      } else {
        order.push(path.pop().block());
      }
    }
    return order;
  }

  void accept(String line) {
    Matcher label = LABEL.matcher(line);
    if (label.lookingAt()) {
      open = blocks.computeIfAbsent(IrText.unquote(label.group(1)), Block::new);
    } else if (open != null) {
      read(line, open);
    }
  }

  private static void read(String line, Block block) {
    if (line.contains("label %")) {
      TARGET
          .matcher(line)
          .results()
          .forEach(target -> block.successors.add(IrText.unquote(target.group(1))));
    }
    String location = IrText.attachment(line, "!dbg ");
    Matcher opcode = OPCODE.matcher(line);
    if (opcode.lookingAt()) {
      Instruction instruction = instructionOf(opcode.group(2), line, location);
      if (!SILENT.matcher(instruction.operation()).matches()) {
        block.instructions.add(instruction);
      }
      block.endsInInvoke = opcode.group(2).equals("invoke");
      block.joinsConditions = JOINED_CONDITIONS.matcher(line).lookingAt();
    } else if (!location.isEmpty() && !block.instructions.isEmpty()) {
      // A switch, an invoke and a landing pad have their attachments on a later line.
      Instruction last = block.instructions.remove(block.instructions.size() - 1);
      block.instructions.add(new Instruction(last.kind(), last.operation(), location));
    }
    if ((block.endsInInvoke || block.ending() == Kind.BRANCH) && line.contains("!prof ")) {
      block.weights = IrText.attachment(line, "!prof ");
    }
  }

  private static Instruction instructionOf(String opcode, String line, String location) {
    if (opcode.equals("call") || opcode.equals("invoke")) {
      Matcher callee = CALLEE.matcher(line);
      String name =
          callee.find() && callee.group(1).equals("@") ? IrText.unquote(callee.group(2)) : "";
      return new Instruction(name.startsWith("llvm.") ? Kind.OTHER : Kind.CALL, name, location);
    }
    Kind kind =
        switch (opcode) {
          case "store" -> Kind.STORE;
          case "switch" -> Kind.BRANCH;
          case "br" -> line.startsWith("  br label ") ? Kind.JUMP : Kind.BRANCH;
          case "ret" -> Kind.RETURN;
          case "resume" -> Kind.RESUME;
          case "unreachable" -> Kind.UNREACHABLE;
          default -> Kind.OTHER;
        };
    return new Instruction(kind, kind == Kind.BRANCH ? "branch" : opcode.intern(), location);
  }
}
