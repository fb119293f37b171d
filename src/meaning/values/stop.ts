/** Ends a run before its function returns. Most runs that end so are dropped, so it is no `Error`, which is slow to make. */
export class Stop {
  constructor(
    /**
     * `undefined` is undefined behaviour, `doubt` is whatever gives no verdict, `budget` is the end of the steps, `exit`
     * is a call that does not return, and `differs` is a call that the first run did not make so.
     */
    readonly kind: "undefined" | "doubt" | "budget" | "exit" | "differs",
    readonly reason = "",
  ) {}
}

/** `cause` is a noun phrase, such as "a division by zero". */
export function undefinedBehaviour(cause: string): never {
  throw new Stop("undefined", cause);
}

/** `reason` completes "@f was not compared, since". */
export function giveUp(reason: string): never {
  throw new Stop("doubt", reason);
}

export function notEvaluated(subject: string): never {
  giveUp(`irlint does not evaluate ${subject}`);
}
