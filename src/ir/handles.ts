import type { Note } from "../source/fault";
import { chainOf, describe } from "./describe";
import type { Editor } from "./edit/editor";
import type { Step } from "./edit/step";
import { requireValue, type Value } from "./value";

/** A reference that hears when its value is erased or replaced. Rollback restores handles too. */
export abstract class ValueHandle {
  /** @internal */
  target: Value | null = null;
  /** @internal The handles on one value form a list. */
  older: ValueHandle | null = null;
  /** @internal */
  newer: ValueHandle | null = null;
  /** @internal Why the handle no longer has a value that may be read. */
  loss: { readonly value: Value; readonly how: string; readonly step: Step | null } | null = null;
  /** @internal */
  readonly editor: Editor;
  /** @internal */
  readonly takenAt: Step | null;
  private readonly original: Value;

  /** What messages call the handle. */
  readonly name: string;

  constructor(value: Value, name = "") {
    const { editor } = requireValue(value, "a handle").module;
    this.name = name;
    this.editor = editor;
    this.original = value;
    const take = (): Step | null => {
      if (editor.requireAlive(value, "take a handle on")) this.pointAt(value);
      return editor.recording === null ? null : editor.step;
    };
    const phrase = ["hold", name || "handle", (this as ValueHandle).kind, value];
    this.takenAt = editor.asCalled(new.target, () => editor.perform(phrase, take));
  }

  abstract get kind(): string;

  /** The value, or null once it is gone. */
  get(): Value | null {
    return this.target;
  }

  /** The value, for code that goes on to use it: a null or poisoned handle is a `stale-handle`. */
  read(): Value | null {
    return this.target ?? this.editor.asCalled(this.read, () => this.reportStale());
  }

  release(): void {
    this.editor.perform(["release", this.name || "handle"], () => this.lose(this.target, "released"));
  }

  /** @internal */
  notifyErased(value: Value): void {
    this.lose(value, "erased");
  }

  /** @internal */
  notifyReplaced(_replacement: Value): void {}

  /** @internal */
  protected get title(): string {
    return `the ${this.kind} handle${this.name && ` '${this.name}'`}`;
  }

  /** @internal */
  protected takenNotes(): Note[] {
    const span = this.takenAt?.span;
    return span ? [{ span, label: `step ${this.takenAt.number} takes the handle` }] : [];
  }

  /** @internal */
  protected lose(value: Value | null, how: string): void {
    if (value === null) return;
    this.pointAt(null);
    const step = this.editor.recording === null ? null : this.editor.step;
    this.editor.journal.write<ValueHandle, "loss">(this, "loss", { value, how, step });
  }

  /** @internal */
  protected reportStale(): null {
    const { editor, loss } = this;
    const value = loss?.value ?? this.original;
    const how = loss?.how ?? "lost";
    const cause = `${how === "released" ? "it" : describe(value)} was ${how}`;
    const when = loss?.step ? ` at step ${loss.step.number}` : "";
    const lossNotes = loss?.step?.span ? [{ span: loss.step.span, label: `${cause} here` }] : [];
    editor.perform(["read", this.name || "handle"], () =>
      editor.violate({
        rule: "stale-handle",
        message: `${this.title} is read after ${cause}${when}`,
        span: value.span,
        label: "the handle pointed at this",
        related: [...this.takenNotes(), ...lossNotes],
        value: String(value),
      }),
    );
    return null;
  }

  /** @internal */
  protected pointAt(value: Value | null): void {
    const { journal, handles } = this.editor;
    const { target, older, newer } = this;
    if (older !== null) journal.write(older, "newer", newer);
    if (newer !== null) journal.write(newer, "older", older);
    else if (target !== null) journal.setEntry(handles, target, older ?? undefined);
    const head = value === null ? null : (handles.get(value) ?? null);
    journal.write(this, "target", value);
    journal.write(this, "older", head);
    journal.write(this, "newer", null);
    if (head !== null) journal.write(head, "newer", this);
    if (value !== null) journal.setEntry(handles, value, this);
  }
}

/** `WeakVH`: becomes null when the value is erased, and stays put when it is replaced. */
export class WeakHandle extends ValueHandle {
  get kind(): string {
    return "weak";
  }
}

/** `WeakTrackingVH`: becomes null when the value is erased, and follows a replacement. */
export class WeakTrackingHandle extends ValueHandle {
  get kind(): string {
    return "weak-tracking";
  }

  /** @internal */
  override notifyReplaced(replacement: Value): void {
    this.pointAt(replacement);
  }
}

/** `TrackingVH`: follows a replacement, and must not be read once the value is erased. */
export class TrackingHandle extends WeakTrackingHandle {
  override get kind(): string {
    return "tracking";
  }

  override get(): Value | null {
    return this.editor.asCalled(this.get, () => this.read());
  }
}

/** `PoisoningVH`: must not be read once the value is erased or replaced. Releasing it is safe. */
export class PoisoningHandle extends ValueHandle {
  get kind(): string {
    return "poisoning";
  }

  override get(): Value | null {
    return this.editor.asCalled(this.get, () => this.read());
  }

  /** @internal */
  override notifyReplaced(): void {
    this.lose(this.target, "replaced");
  }
}

/** `AssertingVH`: the value must not be erased while the handle is held. */
export class AssertingHandle extends ValueHandle {
  get kind(): string {
    return "asserting";
  }

  /** @internal */
  override notifyErased(value: Value): void {
    const { editor, takenAt } = this;
    const cascade = editor.step?.cascade ?? [];
    const reached = cascade.length > 1 ? `the step reached it by way of ${chainOf(cascade)}; ` : "";
    const taken = takenAt === null ? "" : `, taken at step ${takenAt.number},`;
    editor.violate({
      rule: "asserting-handle",
      message: `${describe(value)} is erased while ${this.title}${taken} still points at it`,
      span: value.span,
      label: "erased while the handle is held",
      related: this.takenNotes(),
      help: `${reached}release the handle before the edit, or hold a weak or poisoning one`,
      value: String(value),
    });
    super.notifyErased(value);
  }
}

export interface HandleCallbacks {
  /** The handle is already null when this runs. */
  erased?(value: Value): void;
  /** The handle stays on the old value unless this calls `follow`. */
  replaced?(replacement: Value, follow: () => void): void;
}

/** `CallbackVH`: runs the callbacks just before the value is destroyed or its uses move. */
export class CallbackHandle extends ValueHandle {
  constructor(
    value: Value,
    private readonly callbacks: HandleCallbacks,
    name = "",
  ) {
    super(value, name);
  }

  get kind(): string {
    return "callback";
  }

  /** @internal */
  override notifyErased(value: Value): void {
    super.notifyErased(value);
    this.callbacks.erased?.(value);
  }

  /** @internal */
  override notifyReplaced(replacement: Value): void {
    this.callbacks.replaced?.(replacement, () => this.pointAt(replacement));
  }
}
