/**
 * The graph's fields are read-only, since a write that the journal does not see can be neither checked nor undone.
 * Only what makes a value, the parser and the builders, may fill one in through this type.
 */
export type Writable<Thing> = { -readonly [Key in keyof Thing]: Thing[Key] };

export function writable<Thing>(thing: Thing): Writable<Thing> {
  return thing;
}
