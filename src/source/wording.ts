const MAX_NAME_LENGTH = 120;
export const MAX_LISTED = 8;
/** Finding a near match is slow, so in a flood of unknown names only the first get one. */
export const MAX_SUGGESTIONS = 50;
const MAX_COMPARED_LENGTH = 200;

export function clip(text: string): string {
  return text.length > MAX_NAME_LENGTH ? `${text.slice(0, MAX_NAME_LENGTH)}…` : text;
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

/** "a", "a and b", "a, b and c"; a long list ends in a count. */
export function listOf(items: readonly string[]): string {
  const shown =
    items.length > MAX_LISTED ? [...items.slice(0, MAX_LISTED - 1), `${items.length - MAX_LISTED + 1} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** The candidate that `word` is most likely a slip for, if any is close. */
export function nearestWord(word: string, candidates: Iterable<string>): string | null {
  if (word.length > MAX_COMPARED_LENGTH) return null;
  let best: string | null = null;
  let bestDistance = Math.min(3, Math.floor((word.length + 1) / 3)) + 1;
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - word.length) >= bestDistance) continue;
    const distance = editDistance(word.toLowerCase(), candidate.toLowerCase(), bestDistance);
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best;
}

/** Insertions, deletions, changes and swaps of neighbours, giving up at `limit`. */
function editDistance(first: string, second: string, limit: number): number {
  let at = 0;
  while (at < first.length && first[at] === second[at]) at++;
  if (at === first.length || at === second.length) return Math.abs(first.length - second.length);
  if (limit <= 1) return 1;
  const rest = (skipFirst: number, skipSecond: number): number =>
    1 + editDistance(first.slice(at + skipFirst), second.slice(at + skipSecond), limit - 1);
  const isSwap = first[at] === second[at + 1] && first[at + 1] === second[at];
  return Math.min(rest(1, 1), rest(1, 0), rest(0, 1), isSwap ? rest(2, 2) : limit);
}

/** The words of a list that is written as one string. */
export function wordsOf(list: string): string[] {
  return list.trim().split(/\s+/);
}

export function onOneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}
