import { RELEASE_NAMES } from "../ir/dialect";
import type { RuleDoc } from "../source/documentation";
import type { Fault } from "../source/fault";
import { ALL_RELEASES, DEFAULT_RELEASE, likeliestOf, nameReleases, numbersOf, releases } from "../source/releases";
import type { Bodies } from "../text/bodies";

export const releaseLimit: RuleDoc = {
  name: "release-limit",
  summary: `No release is named, and the module is valid for some LLVM but not for LLVM ${DEFAULT_RELEASE}.`,
  why: "Text that only another release reads is mostly a slip, and the LLVM that is installed may well reject it.",
  broken: { ir: "@tenth = global float 0.1" },
  mended: { ir: "@tenth = global float 0x3FB99999A0000000" },
};

/** For a module with no error. One that names its source file was printed by some LLVM, which is the one meant. */
export function releaseWarnings({ module, restrictions }: Bodies): Fault[] {
  const { dialect, hasSourceName } = module;
  if (dialect.candidates !== ALL_RELEASES || dialect.isPrinted || hasSourceName) return [];
  const { noted, accepting } = restrictions;
  const cause = noted.find(({ acceptedBy = 0 }) => (acceptedBy & releases(DEFAULT_RELEASE)) === 0);
  if (cause === undefined || accepting === 0) return [];
  const newest = likeliestOf(accepting);
  const choice = RELEASE_NAMES.some((name) => name === newest) ? `say so with --llvm ${newest}` : "turn this rule off";
  const advice = `if the module is for LLVM ${newest}, ${choice}; --llvm ${DEFAULT_RELEASE} shows all that ${DEFAULT_RELEASE} rejects`;
  return [
    {
      ...cause,
      rule: "release-limit",
      check: undefined,
      severity: "warning",
      acceptedBy: undefined,
      message: `LLVM ${DEFAULT_RELEASE} rejects this: ${cause.message}`,
      label: `the module is valid only in ${nameReleases(numbersOf(accepting))}`,
      help: cause.help === undefined ? advice : `${cause.help}. Or, ${advice}`,
    },
  ];
}
