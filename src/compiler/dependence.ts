// A wrapper with a path of its own in it never sees irlint's texts, so every one of them would seem to pass, or to fail.
import { InputError } from "../source/errors";

/** Why an input tells nothing about the command. Other inputs are still worth trying. */
export class UnusableInput extends InputError {
  override name = "UnusableInput";
}

export const EMPTY_MODULE = "; an empty module\n";

/** What to give the command in place of the input. It has to be something on which the outcome cannot stay the same. */
const STAND_INS = {
  failure: { text: EMPTY_MODULE, name: "an empty module" },
  success: { text: "this is not IR\n", name: "text that is no IR" },
};

/** Throws `UnusableInput` if the outcome on the input is also that on a stand-in. `claim` says what that outcome is. */
export async function requireDependence(
  outcome: keyof typeof STAND_INS,
  claim: string,
  isSameOn: (text: string) => Promise<boolean>,
  advice = "it is probably not reading the IR that irlint gives it, on standard input or in a file for {}",
): Promise<void> {
  const { text, name } = STAND_INS[outcome];
  if (await isSameOn(text)) throw new UnusableInput(`${claim} on ${name}, so ${advice}`);
}
