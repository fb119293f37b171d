import type { Header } from "./header";

/** Counts how the `Before` sections of a dump are answered by `After` sections. */
export class Pairing {
  /** For each pass, how many of its `Before` sections have had no `After`. */
  private readonly unanswered = new Map<string, number>();
  private unansweredCount = 0;
  private answeredCount = 0;

  note({ moment, pass }: Header): void {
    const count = this.unanswered.get(pass) ?? 0;
    const change = moment === "before" ? 1 : moment === "after" && count > 0 ? -1 : 0;
    this.unanswered.set(pass, count + change);
    this.unansweredCount += change;
    if (change < 0) this.answeredCount++;
  }

  /** Whether the header that was noted last is a `Before`, in a dump that has so far followed those with an `After`. */
  awaitsAnswer({ moment, pass }: Header): boolean {
    return moment === "before" && this.unanswered.get(pass) === 1 && this.answeredCount >= this.unansweredCount;
  }
}
