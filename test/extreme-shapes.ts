// Generators of the largest and oddest inputs that irlint promises to handle. Scale 1 is the documented size.

const repeat = (count, make, separator = "\n") => Array.from({ length: count }, (_, at) => make(at)).join(separator);
const sized = (size, make) => (scale) => make(Math.max(2, Math.round(size * scale)));
const inFunction = (body) => `define i32 @f(i32 %x, i1 %c) {\nentry:\n${body}\n}\n`;

function chain(length, first) {
  return `  %v0 = add i32 ${first}, 1\n${repeat(length - 1, (at) => `  %v${at + 1} = add i32 %v${at}, 1`)}`;
}

/** Each block may go on to the next, or leave for `%exit`. */
function exits(count, last) {
  const blocks = repeat(count, (at) => `b${at}:\n  br i1 %c, label %exit, label %b${at + 1}`);
  return inFunction(`  br label %b0\n${blocks}\nb${count}:\n  ret i32 0\nexit:\n${last}\n  ret i32 0`);
}

/** Each is valid IR. */
export const EXTREME_SHAPES: Record<string, (scale: number) => string> = {
  "block-chain": sized(200_000, (count) => {
    const blocks = repeat(count, (at) => `b${at}:\n  %v${at + 1} = add i32 %v${at}, 1\n  br label %b${at + 1}`);
    return inFunction(`  %v0 = add i32 %x, 1\n  br label %b0\n${blocks}\nb${count}:\n  ret i32 %v${count}`);
  }),
  "block-ladder": sized(100_000, (count) => {
    const down = (at) => `  br i1 %c, label %l${at}, label %r${at}`;
    const rungs = repeat(count, (at) => `l${at}:\n${down(at + 1)}\nr${at}:\n${down(at + 1)}`);
    const end = `l${count}:\n  ret i32 %v\nr${count}:\n  ret i32 %v`;
    return inFunction(`  br label %top\ntop:\n  %v = add i32 %x, 1\n${down(0)}\n${rungs}\n${end}`);
  }),
  "nested-loops": sized(100_000, (count) => {
    const heads = repeat(count, (at) => {
      const [outer, start] = at === 0 ? ["%entry", "0"] : [`%h${at - 1}`, `%i${at - 1}`];
      return `h${at}:\n  %i${at} = phi i32 [ ${start}, ${outer} ], [ %n${at}, %t${at} ]\n  br label %h${at + 1}`;
    });
    const tails = repeat(count, (at) => {
      const step = `  %n${at} = add i32 %i${at}, 1\n  %c${at} = icmp ult i32 %n${at}, %x`;
      return `t${at}:\n${step}\n  br i1 %c${at}, label %h${at}, label ${at === 0 ? "%exit" : `%t${at - 1}`}`;
    });
    return inFunction(`  br label %h0\n${heads}\nh${count}:\n  br label %t${count - 1}\n${tails}\nexit:\n  ret i32 0`);
  }),
  "operand-chain": sized(500_000, (count) => inFunction(`${chain(count, "%x")}\n  ret i32 %v${count - 1}`)),
  "unreachable-forward-chain": sized(500_000, (count) => {
    const links = repeat(count, (at) => `  %v${at} = add i32 %v${at + 1}, 1`);
    return inFunction(`  ret i32 0\ndead:\n${links}\n  %v${count} = add i32 %x, 1\n  ret i32 %v0`);
  }),
  "alias-chain": sized(100_000, (count) => {
    return `${repeat(count, (at) => `@a${at} = alias i8, ptr @a${at + 1}`)}\n@a${count} = global i8 0\n`;
  }),
  "metadata-chain": sized(500_000, (count) => `${repeat(count, (at) => `!${at} = !{!${at + 1}}`)}\n!${count} = !{}\n`),
  "inline-metadata": sized(
    500_000,
    (depth) => `@g = global i8 0\n!0 = ${"!{".repeat(depth)}ptr @g${"}".repeat(depth)}\n`,
  ),
  "many-uses": sized(500_000, (count) =>
    inFunction(`${repeat(count, (at) => `  %v${at} = add i32 %x, %x`)}\n  ret i32 0`),
  ),
  "many-uses-of-a-global": sized(1_000_000, (count) => {
    return `@g = internal global i32 0\n${inFunction(`${repeat(count, () => "  store i32 %x, ptr @g")}\n  ret i32 0`)}`;
  }),
  "many-uses-by-a-constant": sized(1_000_000, (count) => {
    return `@table = global [${count} x ptr] [${repeat(count, () => "ptr @g", ", ")}]\n@g = global i8 0\n`;
  }),
  "table-of-globals": sized(100_000, (count) => {
    const table = `@table = global [${count} x ptr] [${repeat(count, (at) => `ptr @g${at}`, ", ")}]`;
    return `${table}\n${repeat(count, (at) => `@g${at} = global i8 0`)}\n`;
  }),
  "wide-phi": sized(50_000, (count) =>
    exits(count, `  %r = phi i32 ${repeat(count, (at) => `[ ${at}, %b${at} ]`, ", ")}`),
  ),
  "wide-switch": sized(50_000, (count) => {
    const cases = repeat(count, (at) => `    i32 ${at}, label %exit`);
    const phi = `  %r = phi i32 ${repeat(count + 1, () => "[ 1, %entry ]", ", ")}`;
    return inFunction(`  switch i32 %x, label %exit [\n${cases}\n  ]\nexit:\n${phi}\n  ret i32 %r`);
  }),
  "long-string": sized(50_000_000, (length) => `@s = constant [${length} x i8] c"${"a".repeat(length)}"\n`),
  "long-array": sized(
    5_000_000,
    (count) => `@a = constant [${count} x i32] [${repeat(count, (at) => `i32 ${1000 + (at % 9000)}`, ", ")}]\n`,
  ),
  "one-line-function": sized(
    1_500_000,
    (count) => `${inFunction(`${chain(count, "%x")}\n  ret i32 0`).replaceAll("\n", " ")}\n`,
  ),
  "huge-integer": sized(2_000_000, (digits) => `@n = global i8388608 ${"7".repeat(digits)}\n`),
  "huge-slot-numbers": sized(100_000, (count) => {
    const number = (at) => Math.floor(((at + 1) / count) * 2_000_000_000);
    const values = repeat(count, (at) => `  %${number(at)} = add i32 %x, 1, !note !${number(at)}`);
    return `${inFunction(`${values}\n  ret i32 0`)}${repeat(count, (at) => `!${number(at)} = !{}`)}\n`;
  }),
};

/** Each has `count` faults of one rule, or a single fault where it says so. */
export const BROKEN_SHAPES: Record<string, { rule: string; isSingle?: boolean; make: (count: number) => string }> = {
  "syntax-errors": {
    rule: "syntax",
    make: (count) => inFunction(`${repeat(count, (at) => `  %v${at} = add i32 %x 1`)}\n  ret i32 0`),
  },
  "open-strings": { rule: "syntax", make: (count) => `${repeat(count, (at) => `@s${at} = global [1 x i8] c"a`)}\n` },
  "open-brackets": { rule: "syntax", make: (count) => `${repeat(count, (at) => `@g${at} = global i8 0, section(`)}\n` },
  "undefined-names": {
    rule: "undefined-value",
    make: (count) => inFunction(`${repeat(count, (at) => `  %v${at} = add i32 %w${at}, 1`)}\n  ret i32 0`),
  },
  "undefined-names-on-one-line": {
    rule: "undefined-value",
    make: (count) => inFunction(`${repeat(count, (at) => `%v${at} = add i32 %w${at}, 1`, " ")} ret i32 0`),
  },
  redefinitions: {
    rule: "redefinition",
    make: (count) =>
      inFunction(`${repeat(count + 1, (at) => `  %v = add i32 ${at === 0 ? "%x" : "%v"}, 1`)}\n  ret i32 0`),
  },
  "wrong-types": {
    rule: "type-mismatch",
    make: (count) =>
      inFunction(`${repeat(count, (at) => `  %v${at} = add i32 %x, 1\n  store i8 %v${at}, ptr null`)}\n  ret i32 0`),
  },
  "undominated-uses": {
    rule: "dominance",
    make: (count) => {
      const diamonds = repeat(count, (at) => {
        const side = `s${at}:\n  %v${at + 1} = add i32 %x, 1\n  br label %j${at + 1}`;
        return `j${at}:\n  store i32 %v${at}, ptr null\n  br i1 %c, label %s${at}, label %j${at + 1}\n${side}`;
      });
      return inFunction(`  %v0 = add i32 %x, 1\n  br label %j0\n${diamonds}\nj${count}:\n  ret i32 %v${count}`);
    },
  },
  "missing-terminators": {
    rule: "block-structure",
    make: (count) => inFunction(`${repeat(count, (at) => `  %v${at} = add i32 %x, 1\nb${at}:`)}\n  ret i32 0`),
  },
  "short-phis": {
    rule: "phi-entries",
    isSingle: true,
    make: (count) =>
      exits(
        count,
        repeat(count, (at) => `  %r${at} = phi i32 [ 0, %b0 ]`),
      ),
  },
  "operand-cycle": {
    rule: "self-reference",
    isSingle: true,
    make: (count) => inFunction(`${chain(count, `%v${count - 1}`)}\n  ret i32 0`),
  },
};
