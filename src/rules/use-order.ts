import type { Rule } from "./rule";

const EXAMPLE = `define i1 @f(i1 %c, ptr %q) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %p = phi ptr [ %q, %then ], [ null, %entry ]
  store i8 0, ptr %p
  %same = icmp eq ptr %p, %q
  ret i1 %same
}`;

export const useOrder: Rule = {
  name: "use-order",
  summary: "A decision depends on the order of a use-list.",
  why: "The order is a trace of earlier edits and is lost in printed IR, so the same text compiles differently alone and in a pipeline.",
  broken: {
    ir: EXAMPLE,
    steps: ["ask-first-user %p"],
  },
  mended: {
    ir: EXAMPLE,
    steps: ["ask-all-users %p"],
  },
};
