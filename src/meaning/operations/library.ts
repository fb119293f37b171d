// The functions that LLVM knows by name. It may fold, drop or replace a call of one, so a few are evaluated, and the
// rest are never evidence of a difference.

import { libraryFunctionOf } from "../../analysis/calls";
import type { Instruction } from "../../ir/instruction";
import { I8 } from "../../ir/type";
import { once } from "../../source/once";
import { wordsOf } from "../../source/wording";
import { access, load } from "../memory/access";
import { Pointer } from "../memory/region";
import type { Run } from "../running/run";
import { type Datum, NOTHING } from "../values/datum";
import { giveUp, undefinedBehaviour } from "../values/stop";
import { copying, lengthIn, setting } from "./memory-intrinsics";
import { decisive, type Operation, type Site } from "./operation";

/** Each may have an ending from `SUFFIXES`. */
const NAMES = `_Exit abort abs access acos acosh aligned_alloc asin asinh atan atan2 atanh atexit atof atoi atol bcmp bcopy
  bzero cabs calloc cbrt ceil chmod chown clearerr closedir copysign cos cosh ctermid erf execl execle execlp execv execvP
  execve execvp execvpe exit exp exp10 exp2 expm1 fabs fclose fdim fdopen feof ferror fflush ffs fgetc fgetpos fgets
  fileno fiprintf flockfile floor fls fmax fmaximum_num fmin fminimum_num fmod fopen fork fprintf fputc fputs fread free
  frexp fscanf fseek fseeko fsetpos fstat fstatvfs ftell ftello ftrylockfile funlockfile fwrite getc getchar getenv
  getitimer getlogin_r getpwnam gets gettimeofday htonl htons hypot ilogb iprintf isascii isdigit labs lchown ldexp llabs
  log log10 log1p log2 logb lstat malloc memalign memccpy memchr memcmp memcpy memmove mempcpy memrchr memset mkdir mktime
  modf nan nearbyint nextafter nexttoward ntohl ntohs open opendir pclose perror popen posix_memalign pow pread printf putc
  putchar puts pvalloc pwrite qsort read readlink realloc reallocarray realpath remainder remove remquo rename rewind rint
  rmdir round roundeven scalbln scalbn scanf setbuf setitimer setvbuf sin sincos sinh siprintf snprintf sprintf sqrt sscanf
  stat statvfs stpcpy stpncpy strcasecmp strcat strchr strcmp strcoll strcpy strcspn strdup strlcat strlcpy strlen
  strncasecmp strncat strncmp strncpy strndup strnlen strpbrk strrchr strspn strstr strtod strtof strtok strtok_r strtol
  strtold strtoul strxfrm system tan tanh tgamma times tmpfile toascii trunc uname ungetc unlink unsetenv utime utimes
  valloc vfprintf vfscanf vprintf vscanf vsnprintf vsprintf vsscanf wcslen write`;
const SUFFIXES = ["", "f", "l", "ll", "64", "_unlocked"];
/** Reserved names, C++'s `new` and `delete`, the vector forms of the C library, and runtimes that a pass knows. */
const PREFIXES = wordsOf("__ _IO_ _Zn _Zd _ZSt9terminate _ZGV ?? vec_ memset_pattern objc_ omp_ _objc_ clang.");
const MAX_ALLOCATION = 2 ** 24;
/** Every C library gives at least this. */
const HEAP_ALIGNMENT = 8;

const names = once(() => new Set(wordsOf(NAMES).flatMap((name) => SUFFIXES.map((suffix) => name + suffix))));

/** `name` is without its `@` and quotes. */
export function isKnownToLlvm(name: string): boolean {
  return names().has(name) || PREFIXES.some((prefix) => name.startsWith(prefix));
}

const EVALUATED: Readonly<Record<string, ((site: Site) => Operation) | undefined>> = {
  malloc: (site) => allocating(site, "undef"),
  calloc: (site) => allocating(site, "zero"),
  free: () => free,
  memcpy: (site) => givingFirst(copying(site, false)),
  memmove: (site) => givingFirst(copying(site, true)),
  memset: (site) => givingFirst(setting(site)),
  strlen:
    ({ type }) =>
    ([text], run) => {
      let length = 0;
      while (byteOf(text, length, run) !== 0n) length++;
      return BigInt.asIntN(type.bits, BigInt(length));
    },
  memcmp: (site) => (operands, run) => {
    const size = lengthIn(operands, site, run);
    const [left, right] = operands;
    if (size > 0) for (const pointer of [left, right]) access(run, pointer, size, 1, false);
    for (let at = 0; at < size; at++)
      if (byteOf(left, at, run) !== byteOf(right, at, run)) return run.unknown("the size of memcmp's result");
    return 0n;
  },
};

/** Null unless the call is of a function that is evaluated, with its usual prototype. */
export function libraryCallAt(call: Instruction, site: Site): Operation | null {
  const entry = libraryFunctionOf(call);
  const prepare = entry && EVALUATED[entry.name];
  if (!prepare) return null;
  const kindOf = (letter: string): string =>
    letter === "v" ? "void" : "prws".includes(letter) ? "pointer" : "integer";
  const kinds = [site.type, ...site.types].map(({ kind }) => kind);
  return String(kinds) === String([...(entry.result + entry.parameters)].map(kindOf)) ? prepare(site) : null;
}

/** An allocation always succeeds, as LLVM assumes when it removes one. */
function allocating({ types }: Site, fill: "undef" | "zero"): Operation {
  return (operands, run) => {
    const factors = operands.map((one, at) => decisive(one, types[at], run, "a size") ?? giveUp("a size is poison"));
    const end = factors.reduce((size, factor) => size * Number(factor), 1);
    if (end > MAX_ALLOCATION) giveUp("an allocation may fail");
    return new Pointer(run.allocate({ name: "an allocation", kind: "heap", fill, end, alignment: HEAP_ALIGNMENT }), 0n);
  };
}

function free([pointer]: readonly Datum[], run: Run): Datum {
  if (pointer instanceof Pointer && pointer.isNull) return NOTHING;
  if (!(pointer instanceof Pointer) || pointer.region?.kind !== "heap")
    giveUp("it frees memory that it has not allocated");
  const contents = run.memory.of(pointer.region);
  if (contents.isDead || pointer.offset !== 0n) undefinedBehaviour(`a free of ${pointer}, which is no live block`);
  access(run, pointer, 0, 1, true);
  contents.isDead = true;
  return NOTHING;
}

function givingFirst(operation: Operation): Operation {
  return (operands, run) => {
    // C wants valid pointers even for no bytes.
    if (operands.some((one) => typeof one === "string" || (one instanceof Pointer && one.region === null)))
      giveUp("it gives the C library a value that is not valid");
    operation(operands, run);
    return operands[0];
  };
}

function byteOf(pointer: Datum, index: number, run: Run): bigint {
  run.spend(1);
  const byte = load(run, pointer instanceof Pointer ? pointer.plus(index) : pointer, I8, 1);
  return typeof byte === "bigint" ? byte : giveUp("it gives the C library bytes that are not defined");
}
