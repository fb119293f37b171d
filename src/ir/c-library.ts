// What the common functions of the C library take and do.

import { once } from "../source/once";
import { wordsOf } from "../source/wording";

/**
 * A row is: the result's letter; a letter for each parameter, or `-`; names; and after a `|`, traits.
 *   v void      i int      c an int that holds a character      l long      q long long      z size_t
 *   f float     d double   p any pointer      r one that is read through      w one that is written through
 *   s a string, which ends in a NUL      F a format of printf, and S one of scanf, which variable arguments follow
 * The traits:
 *   ends      never returns            prints    writes to a file
 *   frees     frees its first argument allocates=N,M   returns a new block, whose size is the product of these arguments
 *   spans=N   each `r` and `w` covers as many bytes as that argument says
 */
const TABLE = `
p z malloc | allocates=0
p zz calloc | allocates=0,1
p pz realloc | allocates=1
p zz aligned_alloc | allocates=1
v p free | frees
v i exit _exit _Exit quick_exit | ends
v - abort | ends
v pi longjmp | ends
i F printf | prints
i pF fprintf | prints
i iF dprintf | prints
i wF sprintf
i pzF snprintf
i S scanf __isoc99_scanf __isoc23_scanf
i pS fscanf __isoc99_fscanf __isoc23_fscanf
i sS sscanf __isoc99_sscanf __isoc23_sscanf
i s puts | prints
v s perror | prints
i sp fputs | prints
i c putchar | prints
i cp fputc putc | prints
z pzzp fwrite | prints
z pzzp fread
i - getchar rand
i p fgetc getc fclose fflush feof
p wip fgets
p ss fopen strstr strpbrk
i pli fseek
l p ftell
p wrz memcpy memmove | spans=2
p wcz memset | spans=2
i ppz memcmp strncmp
p pcz memchr
z s strlen
i ss strcmp
p ws strcpy strcat
p wpz strncpy strncat
p rc strchr
p sc strrchr
p s strdup getenv
i s atoi system
l s atol
q s atoll
d s atof
d sp strtod
f sp strtof
l spi strtol strtoul
q spi strtoll strtoull
i i abs
l l labs
q q llabs
i c toupper tolower isalpha isdigit isalnum isspace isupper islower
v i srand
d d sqrt cbrt sin cos tan asin acos atan sinh cosh tanh exp exp2 log log2 log10 fabs floor ceil round trunc rint
f f sqrtf cbrtf sinf cosf tanf asinf acosf atanf sinhf coshf tanhf expf exp2f logf log2f log10f fabsf floorf ceilf roundf truncf
d dd pow fmod atan2 hypot fmin fmax copysign
f ff powf fmodf atan2f hypotf fminf fmaxf copysignf
d di ldexp
`;

export interface LibraryFunction {
  readonly name: string;
  /** These two are in the table's letters. */
  readonly result: string;
  readonly parameters: string;
  readonly isVariadic: boolean;
  /** By name, each with the arguments that it speaks of. */
  readonly traits: ReadonlyMap<string, readonly number[]>;
}

const rows = once(() => {
  const byName = new Map<string, LibraryFunction | string>();
  for (const row of TABLE.trim().split("\n"))
    for (const name of row.split(" |")[0].split(" ").slice(2)) byName.set(name, row);
  return byName;
});

/** No name in the table is longer. */
export const MAX_LIBRARY_NAME = 15;

/** `name` is without its `@`. */
export function libraryFunctionNamed(name: string): LibraryFunction | null {
  const row = rows().get(name) ?? null;
  if (typeof row !== "string") return row;
  const [head, tail] = row.split(" | ");
  const [result, letters] = wordsOf(head);
  const traits = (tail === undefined ? [] : wordsOf(tail)).map((trait) => trait.split("="));
  const entry = {
    name,
    result,
    parameters: letters.replace("-", ""),
    isVariadic: "FS".includes(letters.slice(-1)),
    traits: new Map(traits.map(([word, numbers]) => [word, numbers?.split(",").map(Number) ?? []])),
  };
  rows().set(name, entry);
  return entry;
}
