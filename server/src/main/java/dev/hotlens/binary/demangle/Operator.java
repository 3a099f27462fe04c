package dev.hotlens.binary.demangle;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A C++ operator, which a symbol names with two letters. */
record Operator(Syntax syntax, Precedence precedence, String spelling) {
  /** Where the operands stand. */
  enum Syntax {
    PREFIX,
    POSTFIX,
    BINARY,
    INDEX,
    MEMBER,
    NEW,
    DELETE,
    CALL,
    CONDITIONAL,
    NAMED_CAST,
    OF_TYPE,
    OF_VALUE
  }

  private static final Map<String, Operator> BY_CODE = new HashMap<>();

  static {
    define(Syntax.PREFIX, Precedence.UNARY, "ad &,co ~,de *,ng -,nt !,ps +");
    define(Syntax.POSTFIX, Precedence.POSTFIX, "pp ++,mm --");
    define(Syntax.BINARY, Precedence.MULTIPLICATIVE, "ml *,dv /,rm %");
    define(Syntax.BINARY, Precedence.ADDITIVE, "pl +,mi -");
    define(Syntax.BINARY, Precedence.SHIFT, "ls <<,rs >>");
    define(Syntax.BINARY, Precedence.SPACESHIP, "ss <=>");
    define(Syntax.BINARY, Precedence.RELATIONAL, "lt <,gt >,le <=,ge >=");
    define(Syntax.BINARY, Precedence.EQUALITY, "eq ==,ne !=");
    define(Syntax.BINARY, Precedence.BIT_AND, "an &");
    define(Syntax.BINARY, Precedence.BIT_XOR, "eo ^");
    define(Syntax.BINARY, Precedence.BIT_OR, "or |");
    define(Syntax.BINARY, Precedence.AND, "aa &&");
    define(Syntax.BINARY, Precedence.OR, "oo ||");
    define(
        Syntax.BINARY,
        Precedence.ASSIGNMENT,
        "aS =,pL +=,mI -=,mL *=,dV /=,rM %=,aN &=,oR |=,eO ^=,lS <<=,rS >>=");
    BY_CODE.put("cm", new Operator(Syntax.BINARY, Precedence.COMMA, ","));
    define(Syntax.INDEX, Precedence.POSTFIX, "ix []");
    define(Syntax.MEMBER, Precedence.POSTFIX, "dt .,pt ->");
    define(Syntax.MEMBER, Precedence.MEMBER_POINTER, "ds .*,pm ->*");
    define(Syntax.NEW, Precedence.UNARY, "nw new,na new[]");
    define(Syntax.DELETE, Precedence.UNARY, "dl delete,da delete[]");
    define(Syntax.CALL, Precedence.POSTFIX, "cl ()");
    define(Syntax.CONDITIONAL, Precedence.CONDITIONAL, "qu ?");
    define(
        Syntax.NAMED_CAST,
        Precedence.POSTFIX,
        "cc const_cast,dc dynamic_cast,rc reinterpret_cast,sc static_cast");
    define(Syntax.OF_TYPE, Precedence.UNARY, "at alignof,st sizeof");
    define(Syntax.OF_TYPE, Precedence.POSTFIX, "ti typeid");
    define(Syntax.OF_VALUE, Precedence.UNARY, "az alignof,sz sizeof,aw co_await");
    define(Syntax.OF_VALUE, Precedence.POSTFIX, "te typeid");
  }

  private static void define(Syntax syntax, Precedence precedence, String codesAndSpellings) {
    for (String entry : codesAndSpellings.split(",", -1)) {
      BY_CODE.put(entry.substring(0, 2), new Operator(syntax, precedence, entry.substring(3)));
    }
  }

  /** Null, having read nothing, if no operator comes next. */
  static @Nullable Operator read(SymbolReader in) {
    Operator operator = BY_CODE.get(String.valueOf(new char[] {in.peek(), in.peek(1)}));
    in.seek(in.position() + (operator == null ? 0 : 2));
    return operator;
  }

  String functionName() {
    return (Character.isLetter(spelling.charAt(0)) ? "operator " : "operator") + spelling;
  }
}
