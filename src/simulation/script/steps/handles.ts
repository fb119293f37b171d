import {
  AssertingHandle,
  PoisoningHandle,
  TrackingHandle,
  type ValueHandle,
  WeakHandle,
  WeakTrackingHandle,
} from "../../../ir/handles";
import { CHAIN } from "../../../source/examples";
import { clip, nearestWord } from "../../../source/wording";
import type { Arguments } from "../arguments";
import type { StepDefinition } from "../step-definition";

const KINDS = {
  weak: WeakHandle,
  "weak-tracking": WeakTrackingHandle,
  asserting: AssertingHandle,
  tracking: TrackingHandle,
  poisoning: PoisoningHandle,
};

function readHandle(args: Arguments): ValueHandle {
  const name = args.word("the name of a handle");
  const handle = args.handles.get(name);
  if (handle !== undefined) return handle;
  const near = nearestWord(name, args.handles.keys());
  return args.fail(`no step above holds a handle '${clip(name)}'${near === null ? "" : `; did you mean '${near}'?`}`);
}

export const HANDLE_STEPS: readonly StepDefinition[] = [
  {
    name: "hold",
    syntax: "NAME KIND V",
    summary:
      "Takes a handle on a value. KIND is `weak`, `weak-tracking`, `asserting`, `tracking` or `poisoning`. A handle of the same name is released first.",
    llvm: "WeakVH, WeakTrackingVH, AssertingVH, TrackingVH, PoisoningVH",
    example: { ir: CHAIN, steps: ["hold cache weak %twice", "erase %twice"] },
    read(args) {
      const name = args.word("a name for the handle");
      const Handle = KINDS[args.oneOf(Object.keys(KINDS) as (keyof typeof KINDS)[])];
      const value = args.value();
      return () => {
        args.handles.get(name)?.release();
        args.handles.set(name, new Handle(value, name));
      };
    },
  },
  {
    name: "read",
    syntax: "NAME",
    summary: "Uses the value of a handle. Raises `stale-handle` if the handle is null or poisoned.",
    llvm: "operator->",
    example: { ir: CHAIN, steps: ["hold cache tracking %sum", "rauw %sum with %x", "read cache"] },
    read(args) {
      const handle = readHandle(args);
      return () => {
        const value = handle.read();
        if (value !== null) args.module.editor.note(["read", value]);
      };
    },
  },
  {
    name: "release",
    syntax: "NAME",
    summary: "Lets go of a handle.",
    llvm: "the destructor",
    example: { ir: CHAIN, steps: ["hold cache asserting %twice", "release cache", "erase %twice"] },
    read(args) {
      const handle = readHandle(args);
      return () => handle.release();
    },
  },
];
