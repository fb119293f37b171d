import { type Fault, isError } from "./fault";
import { DEFAULT_RELEASE, likeliestOf, nameReleases, numbersOf, type Releases, releases, since } from "./releases";

/** Which releases accept a module that a current one does not. */
export interface ReleaseLimit {
  readonly file: string;
  readonly accepting: readonly number[];
  /** The first place that a current release rejects, and why. */
  readonly line: number;
  readonly message: string;
}

const CURRENT_RELEASES = since(DEFAULT_RELEASE);

/** Tells faults apart by whether they hold in all of the releases that a module may be for, or only rule some out. */
export class Restrictions {
  /** For each set of accepting releases, the first fault in the text that has it. */
  private readonly first = new Map<Releases, Fault>();

  constructor(private readonly candidates: Releases) {}

  /** The fault, if it counts whichever candidate the module is for. Otherwise it is noted, and the result is null. */
  admit(fault: Fault): Fault | null {
    const { acceptedBy = 0 } = fault;
    const { candidates, first } = this;
    if (acceptedBy === 0) return fault;
    if (!isError(fault)) return (acceptedBy & releases(likeliestOf(candidates))) === 0 ? fault : null;
    if ((acceptedBy & candidates) === 0) return withReleasesNamed(fault);
    const isFirst = fault.span.start < (first.get(acceptedBy)?.span.start ?? Number.POSITIVE_INFINITY);
    // The subject would keep a dropped body in memory.
    if (isFirst && (candidates & ~acceptedBy) !== 0) first.set(acceptedBy, { ...fault, subject: undefined });
    return null;
  }

  /** Whether `admit` would do anything with an error at this offset. It spares making one for each use of a common feature. */
  heeds(acceptedBy: Releases, start: number): boolean {
    return (
      (this.candidates & ~acceptedBy) !== 0 &&
      start < (this.first.get(acceptedBy)?.span.start ?? Number.POSITIVE_INFINITY)
    );
  }

  /** In order of place. */
  get noted(): Fault[] {
    return [...this.first.values()].sort((one, other) => one.span.start - other.span.start);
  }

  /** The candidates that nothing noted rules out. */
  get accepting(): Releases {
    return this.noted.reduce((set, { acceptedBy = 0 }) => set & acceptedBy, this.candidates);
  }

  /** Undefined if no current release is ruled out. */
  get limit(): ReleaseLimit | undefined {
    const cause = this.noted.find(({ acceptedBy = 0 }) => (CURRENT_RELEASES & ~acceptedBy) !== 0);
    if (cause === undefined || this.accepting === 0) return undefined;
    const { source, start } = cause.span;
    return {
      file: source.file,
      accepting: numbersOf(this.accepting),
      line: source.locate(start).line,
      message: cause.message,
    };
  }

  /** When no candidate is left: the faults in the eyes of the release that finds fewest, each with what rules the others out. */
  conflicts(): Fault[] {
    const { noted, candidates } = this;
    const faultsIn = (release: number): Fault[] =>
      noted.filter(({ acceptedBy = 0 }) => (acceptedBy & releases(release)) === 0);
    const [fewest] = [likeliestOf(candidates), ...numbersOf(candidates).reverse()]
      .map(faultsIn)
      .sort((one, other) => one.length - other.length);
    return fewest.map((fault) => {
      const opposed = noted.find(({ acceptedBy = 0 }) => (acceptedBy & (fault.acceptedBy ?? 0)) === 0);
      const notes =
        opposed === undefined
          ? []
          : [{ span: opposed.span, label: `but this needs ${nameReleases(numbersOf(opposed.acceptedBy ?? 0))}` }];
      return withReleasesNamed({ ...fault, related: [...(fault.related ?? []), ...notes] });
    });
  }
}

function withReleasesNamed(fault: Fault): Fault {
  return { ...fault, label: fault.label ?? `valid only in ${nameReleases(numbersOf(fault.acceptedBy ?? 0))}` };
}
