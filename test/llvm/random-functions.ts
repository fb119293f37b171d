// Random functions with no parameters, no undefined behaviour and no poison. Each returns a hash of all it computes.

const words = (text) => text.split(/\s+/);
const range = (length) => Array.from({ length }, (_, at) => at);
const isFloat = (type) => /float|double/.test(type);
const scalarOf = (type) => /\w+(?=>?$)/.exec(type)[0];
const lanesOf = (type) => Number(/^<(\d+)/.exec(type)?.[1] ?? 0);
const bitsOf = (type) => ({ float: 32, double: 64 })[scalarOf(type)] ?? Number(scalarOf(type).slice(1));
const shaped = (type, scalar) => (lanesOf(type) ? `<${lanesOf(type)} x ${scalar}>` : scalar);
const splat = (type, value) => (lanesOf(type) ? `splat (${scalarOf(type)} ${value})` : String(value));
const leastOf = (type) => -(1n << BigInt(bitsOf(type) - 1));

const SCALAR_INTEGERS = words("i1 i3 i8 i13 i16 i32 i33 i64 i65 i128 i200");
const INTEGER_VECTORS = ["<4 x i8>", "<2 x i16>", "<3 x i16>", "<4 x i32>", "<2 x i64>"];
const INTEGERS = [...SCALAR_INTEGERS, ...INTEGER_VECTORS];
const FLOATS = ["float", "double", "float", "double", "<4 x float>", "<2 x double>"];
const TYPES = [...INTEGERS, ...FLOATS];
const VECTORS = TYPES.filter(lanesOf);
const WHOLE_BYTES = [...TYPES.filter((type) => bitsOf(type) % 8 === 0), "i24"];
const NUMBERS = [0, -0, 1, -1, 0.5, -0.5, 1.5, 2.5, -3.5, 0.1, 255, 2 ** 24 + 1, 2 ** 31, -(2 ** 63), 3e38, 1e308];
const ODD_NUMBERS = [1e-45, 5e-324, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, Number.NaN];
const NAN = "0x7FF8000000000000";
const BUFFER_BYTES = 48;
const STEPS = 10;

class Builder {
  lines = [];
  /** Each that dominates the next line, as `[type, name]`. */
  values = [];
  hash = "1";
  block = "entry";
  count = 0;

  constructor(numbers, callees) {
    this.numbers = numbers;
    this.callees = callees;
  }

  below(limit) {
    return this.numbers.next().value % limit;
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  name(stem) {
    return `${stem}${this.count++}`;
  }

  emit(text, name = this.name("%v")) {
    this.lines.push(`  ${name} = ${text}`);
    return name;
  }

  do(text) {
    this.lines.push(`  ${text}`);
  }

  begin(block) {
    this.lines.push(`${block}:`);
    this.block = block;
  }

  constant(type) {
    const scalar = scalarOf(type);
    if (lanesOf(type)) return `<${range(lanesOf(type)).map(() => `${scalar} ${this.constant(scalar)}`)}>`;
    if (isFloat(type)) {
      const number = this.pick([this.pick(NUMBERS), this.pick(ODD_NUMBERS), (this.below(2e6) - 1e6) / 777, 1 / 3]);
      const view = new DataView(new ArrayBuffer(8));
      view.setFloat64(0, type === "float" ? Math.fround(number) : number);
      return Number.isNaN(number) ? NAN : `0x${view.getBigUint64(0).toString(16).padStart(16, "0")}`;
    }
    const wild = range(7).reduce((all) => (all << 30n) | BigInt(this.below(2 ** 30)), 0n);
    const edge = this.pick([0n, -1n, leastOf(type), leastOf(type) - 1n]);
    return String(BigInt.asIntN(bitsOf(type), this.pick([wild, wild, edge, BigInt(this.below(19) - 9)])));
  }

  operand(type) {
    const known = this.values.filter(([other]) => other === type);
    return known.length > 0 && this.below(3) > 0 ? this.pick(known)[1] : this.constant(type);
  }

  typed(type) {
    return `${type} ${this.operand(type)}`;
  }

  /** Mixes a value into the hash and offers it to later steps. The bits of a NaN are not specified, so it fixes them. */
  keep(type, text) {
    let value = this.emit(text);
    if (isFloat(type)) {
      const isUnordered = this.emit(`fcmp uno ${type} ${value}, ${value}`);
      value = this.emit(`select ${shaped(type, "i1")} ${isUnordered}, ${type} ${splat(type, NAN)}, ${type} ${value}`);
    }
    this.values.push([type, value]);
    if (!lanesOf(type)) this.mix(type, value);
    for (const lane of range(lanesOf(type)))
      this.mix(scalarOf(type), this.emit(`extractelement ${type} ${value}, i32 ${lane}`));
    return value;
  }

  mix(type, value) {
    const bits = bitsOf(type);
    const whole = isFloat(type) ? this.emit(`bitcast ${type} ${value} to i${bits}`) : value;
    for (let shift = 0; shift < bits; shift += 64) {
      const part = shift === 0 ? whole : this.emit(`lshr i${bits} ${whole}, ${shift}`);
      const word = bits === 64 ? part : this.emit(`${bits < 64 ? "zext" : "trunc"} i${bits} ${part} to i64`);
      this.hash = this.emit(`call i64 @mix(i64 ${this.hash}, i64 ${word})`);
    }
  }

  /** LLVM works out the suffix of the name from the types. */
  intrinsic(type, name, ...operands) {
    return this.keep(type, `call ${type} @llvm.${name}(${operands.join(", ")})`);
  }

  steps(count, kinds) {
    for (let done = 0; done < count; done++) this.pick(kinds)(this);
  }
}

function arithmetic(b) {
  const type = b.pick(INTEGERS);
  b.keep(type, `${b.pick(words("add sub mul and or xor"))} ${b.typed(type)}, ${b.operand(type)}`);
}

function shift(b) {
  const type = b.pick(INTEGERS);
  const amount = b.emit(`urem ${b.typed(type)}, ${splat(type, bitsOf(type))}`);
  b.keep(type, `${b.pick(words("shl lshr ashr"))} ${b.typed(type)}, ${amount}`);
}

function division(b) {
  const type = b.pick(INTEGERS.slice(1));
  const [dividend, wanted, test] = [b.operand(type), b.operand(type), shaped(type, "i1")];
  const equals = (value, number) => b.emit(`icmp eq ${type} ${value}, ${splat(type, number)}`);
  const overflows = b.emit(`and ${test} ${equals(dividend, leastOf(type))}, ${equals(wanted, -1)}`);
  const isBad = b.emit(`or ${test} ${overflows}, ${equals(wanted, 0)}`);
  const divisor = b.emit(`select ${test} ${isBad}, ${type} ${splat(type, 3)}, ${type} ${wanted}`);
  b.keep(type, `${b.pick(words("udiv sdiv urem srem"))} ${type} ${dividend}, ${divisor}`);
}

function resize(b) {
  const from = b.pick(INTEGERS);
  const to = shaped(from, b.pick(words("i1 i8 i13 i32 i64 i128").filter((one) => one !== scalarOf(from))));
  b.keep(to, `${bitsOf(to) < bitsOf(from) ? "trunc" : b.pick(["zext", "sext"])} ${b.typed(from)} to ${to}`);
}

function bitcast(b) {
  const sizeOf = (type) => bitsOf(type) * (lanesOf(type) || 1);
  const from = b.pick([...FLOATS, ...INTEGER_VECTORS, "i32", "i64", "i128"]);
  const to = b.pick([...TYPES, "i48"].filter((type) => type !== from && sizeOf(type) === sizeOf(from)));
  b.keep(to, `bitcast ${b.typed(from)} to ${to}`);
}

function comparison(b) {
  const type = b.pick([b.pick(INTEGERS), b.pick(FLOATS)]);
  const test = isFloat(type)
    ? `fcmp ${b.pick(words("false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true"))}`
    : `icmp ${b.pick(words("eq ne ugt uge ult ule sgt sge slt sle"))}`;
  const left = b.operand(type);
  const condition = b.keep(shaped(type, "i1"), `${test} ${type} ${left}, ${b.below(4) ? b.operand(type) : left}`);
  b.keep(type, `select ${shaped(type, "i1")} ${condition}, ${b.typed(type)}, ${b.typed(type)}`);
}

function floatArithmetic(b) {
  const [type, opcode] = [b.pick(FLOATS), b.pick(words("fadd fsub fmul fdiv frem fneg"))];
  b.keep(type, `${opcode} ${b.typed(type)}${opcode === "fneg" ? "" : `, ${b.operand(type)}`}`);
}

function conversion(b) {
  const float = b.pick(FLOATS);
  const integer = shaped(float, b.pick(words(lanesOf(float) ? "i8 i32 i64" : "i8 i13 i32 i33 i64 i128")));
  const sign = b.pick(["s", "u"]);
  b.keep(float, `${sign}itofp ${b.typed(integer)} to ${float}`);
  b.intrinsic(integer, `fpto${sign}i.sat`, b.typed(float));
  // A float that does not fit gives poison, which the select leaves behind.
  const value = b.operand(float);
  const size = sign === "s" ? b.emit(`call ${float} @llvm.fabs(${float} ${value})`) : value;
  const test = shaped(float, "i1");
  const isSmall = b.emit(`fcmp olt ${float} ${size}, ${splat(float, `${2n ** BigInt(bitsOf(integer) - 1)}.0`)}`);
  const fits = b.emit(`and ${test} ${isSmall}, ${b.emit(`fcmp ogt ${float} ${size}, ${splat(float, "-1.0")}`)}`);
  const safe = b.emit(`select ${test} ${fits}, ${float} ${value}, ${float} ${splat(float, "7.75")}`);
  b.keep(integer, `fpto${sign}i ${float} ${safe} to ${integer}`);
  const [opcode, other] = bitsOf(float) === 32 ? ["fpext", "double"] : ["fptrunc", "float"];
  b.keep(shaped(float, other), `${opcode} ${b.typed(float)} to ${shaped(float, other)}`);
}

function lanes(b) {
  const type = b.pick(VECTORS);
  const [count, scalar] = [lanesOf(type), scalarOf(type)];
  const index = () => b.emit(`urem ${b.typed("i32")}, ${count}`);
  b.keep(type, `insertelement ${b.typed(type)}, ${b.typed(scalar)}, i32 ${index()}`);
  b.keep(scalar, `extractelement ${b.typed(type)}, i32 ${index()}`);
  const mask = range(2 + b.below(3)).map(() => `i32 ${b.below(2 * count)}`);
  const shuffle = `shufflevector ${b.typed(type)}, ${b.typed(type)}, <${mask.length} x i32> <${mask}>`;
  b.keep(`<${mask.length} x ${scalar}>`, shuffle);
}

function aggregate(b) {
  const [first, element, last] = range(3).map(() => b.pick(TYPES));
  const members = `{ ${first}, [2 x ${element}], ${last} }`;
  const type = b.pick([members, `<${members}>`]);
  const places = [
    [first, [0]],
    [element, [1, 0]],
    [element, [1, 1]],
    [last, [2]],
  ];
  let value = "zeroinitializer";
  for (const [member, path] of range(4).map(() => b.pick(places)))
    value = b.emit(`insertvalue ${type} ${value}, ${b.typed(member)}, ${path}`);
  const slot = b.emit(`alloca ${type}`);
  b.do(`store ${type} ${value}, ptr ${slot}`);
  const [field, indices] = b.pick(places);
  const pointer = b.emit(`getelementptr inbounds ${type}, ptr ${slot}, i32 0, ${indices.map((at) => `i32 ${at}`)}`);
  b.keep(field, `load ${field}, ptr ${pointer}, align 1`);
  b.do(`store ${b.typed(field)}, ptr ${pointer}, align 1`);
  const loaded = b.emit(`load ${type}, ptr ${slot}`);
  for (const [member, path] of places) b.keep(member, `extractvalue ${type} ${loaded}, ${path}`);
}

/** A pointer into the buffer with room for `size` bytes, reached by a step forward and one back. */
function placeFor(b, size) {
  const element = b.pick(words("i8 i16 i32"));
  const stride = bitsOf(element) / 8;
  const index = b.emit(`urem ${b.typed("i16")}, ${Math.floor((BUFFER_BYTES - size) / stride)}`);
  const beyond = b.emit(`getelementptr inbounds [1 x ${element}], ptr %buffer, i64 1, i16 ${index}`);
  return b.emit(`getelementptr inbounds i8, ptr ${beyond}, i8 ${-stride + b.below(2)}`);
}

function memory(b) {
  const [stored, loaded] = [b.pick(WHOLE_BYTES), b.pick(WHOLE_BYTES)];
  const pointer = placeFor(b, 32);
  b.do(`store ${b.typed(stored)}, ptr ${pointer}, align 1`);
  const near = b.emit(`getelementptr i8, ptr ${pointer}, i64 ${b.below(4)}`);
  b.keep(loaded, `load ${loaded}, ptr ${near}, align 1`);
}

function blockOfMemory(b) {
  const [name, size] = [b.pick(words("memset memmove memcpy")), b.below(17)];
  const source = { memset: b.typed("i8"), memmove: `ptr ${placeFor(b, size + 4)}`, memcpy: "ptr @bytes" }[name];
  b.do(`call void @llvm.${name}(ptr ${placeFor(b, size + 4)}, ${source}, i64 ${size}, i1 false)`);
}

const OPERAND_COUNTS = {
  integer: ["ctpop bitreverse", "smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat", "fshl fshr"],
  float: ["fabs sqrt floor ceil trunc round roundeven rint nearbyint", "copysign minimum maximum", "fma"],
};

function plainIntrinsic(b) {
  const type = b.pick([b.pick(INTEGERS), b.pick(FLOATS)]);
  const choices = OPERAND_COUNTS[isFloat(type) ? "float" : "integer"].flatMap((names, at) =>
    words(names).map((name) => [name, at + 1]),
  );
  const [name, count] = b.pick(choices);
  b.intrinsic(type, name, ...range(count).map(() => b.typed(type)));
}

const OTHER_INTRINSICS = [
  (b, type) => b.intrinsic(type, b.pick(words("ctlz cttz abs")), b.typed(type), "i1 false"),
  (b, type) => b.intrinsic(shaped(type, "i8"), b.pick(["scmp", "ucmp"]), b.typed(type), b.typed(type)),
  (b) => {
    const type = b.pick(INTEGERS.filter((one) => bitsOf(one) % 16 === 0));
    b.intrinsic(type, "bswap", b.typed(type));
  },
  (b, type) => {
    const [name, flag] = [b.pick(words("sadd uadd ssub usub smul umul")), shaped(type, "i1")];
    const pair = `{ ${type}, ${flag} }`;
    const result = b.emit(`call ${pair} @llvm.${name}.with.overflow(${b.typed(type)}, ${b.typed(type)})`);
    for (const [at, member] of [type, flag].entries()) b.keep(member, `extractvalue ${pair} ${result}, ${at}`);
  },
  (b) => {
    const [type, name] = [b.pick(INTEGER_VECTORS), b.pick(words("add mul and or xor smin smax umin umax"))];
    b.intrinsic(scalarOf(type), `vector.reduce.${name}`, b.typed(type));
  },
  (b) => {
    const type = b.pick(FLOATS);
    b.intrinsic(shaped(type, "i1"), "is.fpclass", b.typed(type), `i32 ${b.below(1024)}`);
  },
];

function otherIntrinsic(b) {
  b.pick(OTHER_INTRINSICS)(b, b.pick(INTEGERS.slice(1)));
}

/** A `br` or a `switch` to arms that meet again. */
function fork(b) {
  const [type, join] = [b.pick(TYPES), b.name("join")];
  const arms = range(2 + b.below(2)).map(() => b.name("arm"));
  const [first, second, third] = arms.map((arm) => `label %${arm}`);
  const choice = b.emit(`trunc i64 ${b.hash} to i${arms.length - 1}`);
  b.do(
    third ? `switch i2 ${choice}, ${first} [i2 1, ${second} i2 -2, ${third}]` : `br i1 ${choice}, ${first}, ${second}`,
  );
  const { hash, values } = b;
  const ends = arms.map((arm) => {
    Object.assign(b, { hash, values: [...values] });
    b.begin(arm);
    b.steps(1, STRAIGHT);
    b.do(`br label %${join}`);
    return [`[${b.hash}, %${arm}]`, `[${b.operand(type)}, %${arm}]`];
  });
  b.begin(join);
  Object.assign(b, { hash: b.emit(`phi i64 ${ends.map(([own]) => own)}`), values });
  b.keep(type, `phi ${type} ${ends.map(([, value]) => value)}`);
}

/** Two of its PHIs swap their values on each round. */
function loop(b) {
  const [type, from, body, exit] = [b.pick(TYPES), b.block, b.name("loop"), b.name("exit")];
  const [left, right, next, hash] = range(4).map(() => b.name("%carried"));
  const phi = (of, start, again) => `phi ${of} [${start}, %${from}], [${again}, %${body}]`;
  b.do(`br label %${body}`);
  b.begin(body);
  const round = b.emit(phi("i8", 0, next));
  b.hash = b.emit(phi("i64", b.hash, hash));
  b.emit(phi(type, b.operand(type), right), left);
  b.emit(phi(type, b.operand(type), left), right);
  b.values.push(["i8", round], ["i64", b.hash]);
  b.keep(type, `freeze ${type} ${right}`);
  b.steps(2, STRAIGHT);
  b.emit(`add i64 ${b.hash}, 1`, hash);
  b.emit(`add nuw nsw i8 ${round}, 1`, next);
  b.do(`br i1 ${b.emit(`icmp ult i8 ${next}, ${2 + b.below(3)}`)}, label %${body}, label %${exit}`);
  b.begin(exit);
}

/** The callee shares the buffer, and leaves its hash there. */
function call(b) {
  const [type, other, name] = [b.pick(TYPES), b.pick(TYPES), `@callee${b.callees.length}`];
  const callee = new Builder(b.numbers, b.callees);
  callee.values.push([type, "%x"], [other, "%y"]);
  callee.steps(2, STRAIGHT);
  callee.do(`store i64 ${callee.hash}, ptr %buffer`);
  callee.do(`ret ${callee.typed(type)}`);
  b.callees.push(
    `define internal ${type} ${name}(${type} %x, ptr %buffer, ${other} %y) {\n${callee.lines.join("\n")}\n}`,
  );
  b.keep(type, `call ${type} ${name}(${b.typed(type)}, ptr %buffer, ${b.typed(other)})`);
  b.keep("i64", "load i64, ptr %buffer");
}

const STRAIGHT = [
  ...[arithmetic, shift, division, resize, bitcast, comparison, comparison, floatArithmetic, conversion],
  ...[lanes, aggregate, memory, blockOfMemory, plainIntrinsic, plainIntrinsic, otherIntrinsic, otherIntrinsic],
];

const COMMON = `@bytes = private constant [${BUFFER_BYTES} x i8] [${range(BUFFER_BYTES).map((at) => `i8 ${(at * 89) % 256}`)}]
define internal i64 @mix(i64 %hash, i64 %word) {
  %both = xor i64 %hash, %word
  %spread = mul i64 %both, 6364136223846793005
  %high = lshr i64 %spread, 29
  %mixed = xor i64 %spread, %high
  ret i64 %mixed
}`;

/** A module that defines `i64 @NAME()` for each of `names`. `numbers` is an endless iterator of natural numbers. */
export function randomFunctions(names, numbers) {
  const callees = [];
  const functions = names.map((name) => {
    const b = new Builder(numbers, callees);
    b.emit(`alloca [${BUFFER_BYTES} x i8], align 8`, "%buffer");
    b.do(`call void @llvm.memcpy(ptr %buffer, ptr @bytes, i64 ${BUFFER_BYTES}, i1 false)`);
    b.steps(STEPS, [...STRAIGHT, fork, loop, call]);
    const whole = `<${BUFFER_BYTES / 8} x i64>`;
    b.keep(whole, `load ${whole}, ptr %buffer, align 8`);
    return `define i64 ${name}() {\nentry:\n${b.lines.join("\n")}\n  ret i64 ${b.hash}\n}`;
  });
  return [COMMON, ...callees, ...functions, ""].join("\n");
}
