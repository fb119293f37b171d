// Which input is tried next. Time is shared among topics, since the tests of one pass mostly find the same bugs.

export interface Slot {
  readonly path: string;
  readonly topic: Topic;
  /** How many turns it has had. */
  readonly turn: number;
}

/** The inputs that test one pass or one target. */
interface Topic {
  readonly name: string;
  readonly waiting: Slot[];
  next: number;
  size: number;
  seconds: number;
}

/** A turn that is under way counts as this long, so that the jobs do not all take one topic. */
const LEAST_SECONDS = 0.1;
/** Each finding makes the time of its topic count this many times more. */
const COST_OF_FINDING = 4;

export class Schedule {
  private readonly topics = new Map<string, Topic>();

  constructor(private readonly findingsOn: (topic: string) => number) {}

  add(path: string, name: string): void {
    const topic = this.topics.get(name) ?? { name, waiting: [], next: 0, size: 0, seconds: 0 };
    this.topics.set(name, topic);
    topic.size++;
    topic.waiting.push({ path, topic, turn: 0 });
  }

  /** From the topic that has had the least time. One with four times as many inputs gets twice as much. */
  take(): Slot | undefined {
    let [best, least]: [Topic | undefined, number] = [undefined, Infinity];
    for (const topic of this.topics.values()) {
      const cost = (topic.seconds + LEAST_SECONDS) / Math.sqrt(topic.size);
      if (topic.next === topic.waiting.length || cost >= least) continue;
      const weighted = cost * (1 + COST_OF_FINDING * this.findingsOn(topic.name));
      if (weighted < least) [best, least] = [topic, weighted];
    }
    if (best !== undefined) best.seconds += LEAST_SECONDS;
    return best?.waiting[best.next++];
  }

  /** An input that is not finished waits for another turn, after the others of its topic. */
  giveBack(slot: Slot, seconds: number, isFinished: boolean): void {
    slot.topic.seconds += seconds;
    if (!isFinished) slot.topic.waiting.push({ ...slot, turn: slot.turn + 1 });
  }
}
