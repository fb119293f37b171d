// biome-ignore-all lint/suspicious/noControlCharactersInRegex: binary formats are known by such bytes.
import type { Fault } from "../../source/fault";
import { byteString, type Source } from "../../source/source";

/** Something that people give irlint in place of IR. */
interface Foreign {
  readonly pattern: RegExp;
  readonly what: string;
  readonly help: string;
}

/** The check that knows a text for something else. */
export const NOT_A_MODULE = "not-a-module";

const EXAMINED_BYTES = 1 << 16;
const EXAMINED_LINES = 10;
const EXAMINED_LINE_BYTES = 1000;
const STRIP_HELP = "remove them, so that each line starts as LLVM printed it";

/** Known by their first bytes, with which no IR can start. */
const BINARY: readonly Foreign[] = [
  {
    pattern: /^(BC\xc0\xde|\xde\xc0\x17\v)/,
    what: "this is LLVM bitcode, and irlint reads IR as text",
    help: "convert it first: llvm-dis FILE -o - | irlint -",
  },
  {
    pattern: /^(\x1f\x8b|\xfd7zXZ|\x28\xb5\x2f\xfd|BZh\d|PK\x03\x04)/,
    what: "this is compressed data, not LLVM IR",
    help: "unpack it first, as in: gzip -dc FILE | irlint -",
  },
  {
    pattern: /^(\x7fELF|[\xce\xcf]\xfa\xed\xfe|\0asm|!<arch>)/,
    what: "this is compiled code, not LLVM IR",
    help: "ask the compiler for IR: clang -S -emit-llvm, or rustc --emit=llvm-ir",
  },
  {
    pattern: /^(([^\0]\0){8}|(\0[^\0]){8})/,
    what: "this is UTF-16 text with no byte order mark",
    help: "save it as UTF-8",
  },
];

const MACHINE_IR: Foreign = {
  pattern: /^(--- \||body: +\||# Machine code for function)/m,
  what: "this is machine IR (MIR), not LLVM IR",
  help: "check the IR that llc was given",
};

const SCRIPT: Foreign = {
  pattern: /^#(!\s?\/| Crash reproducer for)/,
  what: "this is a shell script, not LLVM IR",
  help: "give irlint the IR that its command reads; clang writes that with -S -emit-llvm",
};

/** Tried on each line that has a syntax error. One such line explains the faults of all the others. */
const LINES: readonly Foreign[] = [
  { pattern: /\x1b\[[\d;]*[mK]/, what: "the text has a terminal's colour codes", help: "save it without colours" },
  {
    pattern: /^[#\s]*\*\*\* IR (Dump|Pass) /,
    what: "this is the banner of a pass dump, in the middle of a module",
    help: "remove it; or give irlint the whole dump, with nothing before its first banner",
  },
  {
    pattern:
      /(?<=^[^";]{0,400})@(\(anonymous |operator\W|[\w.$]+(::|<|\([^()]*\)( const)?\(| for \w| [\w:]+[<(].*\)\())/,
    what: "this name is not valid in IR; it looks demangled, as Compiler Explorer shows names",
    help: `turn off 'Demangle symbols' there, and copy the IR again; or put each such name in quotes, as in @"io::print"`,
  },
];

/** Tried in order, and only on text in which no definition could be read. */
const TEXTS: readonly Foreign[] = [
  {
    pattern: /^[\s\S]{0,400}?[\0-\x08]/,
    what: "this is binary data, not LLVM IR",
    help: "irlint reads IR as text, as in a .ll file",
  },
  {
    pattern: /^>[> ]*(define|declare|@\S+ =) /m,
    what: "the lines are quoted with '>', as in e-mail",
    help: STRIP_HELP,
  },
  {
    pattern: /^[ \t]*(\S+:)?\d+[ \t]*[:|.]?[ \t]*(define|declare|@\S+ =) /m,
    what: "the lines start with line numbers",
    help: STRIP_HELP,
  },
  { pattern: /^[-+](define|declare|@\S+ =) /m, what: "the lines start with the marks of a diff", help: STRIP_HELP },
  {
    pattern: /^\s*<(!doctype|html|\?xml)/i,
    what: "this is a web page, not LLVM IR",
    help: "download the raw file",
  },
  {
    pattern: /^[ \t]*(func\.func|llvm\.func|module (attributes )?\{)/m,
    what: "this is MLIR, not LLVM IR",
    help: "translate it first: mlir-translate --mlir-to-llvmir",
  },
  {
    pattern: /^[ \t]*\.(text|globl|section|file|p2align)\b/m,
    what: "this is assembly code, not LLVM IR",
    help: "ask the compiler for IR: clang -S -emit-llvm, or rustc --emit=llvm-ir",
  },
  {
    pattern: /^[ \t]*((pub )?fn \w+[(<]|use \w+::)/m,
    what: "this is Rust source, not LLVM IR",
    help: "compile it first: rustc --emit=llvm-ir FILE",
  },
  {
    pattern:
      /^(#[ \t]*(include|define|pragma)\b|(static |extern )?(int|void|char|long|unsigned|double|float|struct|typedef)\b)/m,
    what: "this is C or C++ source, not LLVM IR",
    help: "compile it first: clang -S -emit-llvm FILE",
  },
];

/** The one fault of a file whose first bytes show that it is not text. */
export function recogniseBinary(source: Source): Fault | null {
  return recognise(source, BINARY, 0, 16);
}

/** Puts one fault that names the cause in place of the many that a failed parse of something else gives. */
export function recogniseText(source: Source, faults: readonly Fault[], hasDefinitions: boolean): readonly Fault[] {
  const whole = recognise(source, [MACHINE_IR, SCRIPT, ...(hasDefinitions ? [] : TEXTS)], 0, EXAMINED_BYTES);
  const cause = whole ?? causeOnLines(source, faults);
  return cause === null ? withoutMarkdown(source, faults) : [cause];
}

function causeOnLines(source: Source, faults: readonly Fault[]): Fault | null {
  for (const { span } of faults.filter(({ rule }) => rule === "syntax").slice(0, EXAMINED_LINES)) {
    let { start, start: end } = span;
    while (start > 0 && start > span.start - EXAMINED_LINE_BYTES && !source.isLineBreak(start - 1)) start--;
    while (end < source.bytes.length && end < span.start + EXAMINED_LINE_BYTES && !source.isLineBreak(end)) end++;
    const cause = recognise(source, LINES, start, end);
    if (cause !== null) return cause;
  }
  return null;
}

function recognise(source: Source, kinds: readonly Foreign[], from: number, to: number): Fault | null {
  const text = byteString(source.bytes, from, Math.min(to, source.bytes.length));
  for (const { pattern, what, help } of kinds) {
    const start = from + text.search(pattern);
    if (start >= from)
      return { rule: "syntax", check: NOT_A_MODULE, message: what, span: source.span(start, start + 1), help };
  }
  return null;
}

/** The faults in the fenced code are real, so they stay. */
function withoutMarkdown(source: Source, faults: readonly Fault[]): readonly Fault[] {
  const { bytes } = source;
  const fences: number[] = [];
  for (let at = bytes.indexOf(BACKTICK); at >= 0; at = bytes.indexOf(BACKTICK, at + 1)) {
    if ((at === 0 || source.isLineBreak(at - 1)) && byteString(bytes, at, at + 3) === "```") fences.push(at);
  }
  if (fences.length === 0) return faults;
  let passed = 0;
  const kept = faults
    .toSorted((first, second) => first.span.start - second.span.start)
    .filter(({ rule, span }) => {
      while (fences[passed] <= span.start) passed++;
      return rule !== "syntax" || (passed % 2 === 1 && span.start !== fences[passed - 1]);
    });
  const span = source.span(fences[0], fences[0] + 3);
  return [
    {
      rule: "syntax",
      check: NOT_A_MODULE,
      message: "this is a Markdown code fence",
      span,
      help: "keep only the IR inside it, or let irlint triage find the IR in a report",
    },
    ...kept,
  ];
}

const BACKTICK = 0x60;
