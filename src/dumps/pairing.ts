import type { Header } from "../logs/header";

/** Counts how the `Before` sections of a dump are answered by `After` sections. */
export class Pairing {
  /** For each pass, how many of its `Before` sections have had no `After`. */
  private readonly unanswered = new Map<string, number>();
  private unansweredCount = 0;
  private answeredCount = 0;

  note(header: Header): void {
    const { moment } = header;
    const count = this.unanswered.get(keyOf(header)) ?? 0;
    const change = moment === "before" ? 1 : moment === "after" && count > 0 ? -1 : 0;
    this.unanswered.set(keyOf(header), count + change);
    this.unansweredCount += change;
    if (change < 0) this.answeredCount++;
  }

  /** Whether the header that was noted last is a `Before`, in a dump that has so far followed those with an `After`. */
  awaitsAnswer(header: Header): boolean {
    return (
      header.moment === "before" &&
      this.unanswered.get(keyOf(header)) === 1 &&
      this.answeredCount >= this.unansweredCount
    );
  }
}

/** `-print-changed` may leave a pass out, so it answers no other option's header. Its own are not comments. */
function keyOf({ text, pass }: Header): string {
  return `${text[0]} ${pass}`;
}
