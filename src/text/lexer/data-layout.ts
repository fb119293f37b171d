/** The address spaces that a data layout string gives names: "A", "G", "P", and those in brackets, as in `p3(shared)`. */
export function* namedAddressSpaces(dataLayout: string): Iterable<[name: string, space: number]> {
  for (const part of dataLayout.split("-")) {
    const [, letter, space] = /^([AGP])(\d{1,8})$/.exec(part) ?? [];
    const [, number, name] = /^p[a-z]*(\d{0,8})\((\w+)\)/.exec(part) ?? [];
    if (letter !== undefined) yield [letter, Number(space)];
    if (name !== undefined) yield [name, Number(number)];
  }
}
