import { setImmediate } from "node:timers/promises";

/** The signals that end a program unless it handles them. */
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Calls `dispose` however irlint ends. After a signal it also calls `onSignal`, and then dies of that signal. */
export function cleanUpAtEnd(dispose: () => void, onSignal: () => void): void {
  process.once("exit", dispose);
  for (const signal of ENDING_SIGNALS) {
    process.on(signal, () => {
      dispose();
      onSignal();
      process.removeAllListeners(signal).kill(process.pid, signal);
    });
  }
}

/** Runs `action` to its end, and only then lets a signal end the program. */
export async function withSignalsHeld<Result>(action: () => Result): Promise<Result> {
  const release = (): void => {
    for (const signal of ENDING_SIGNALS) process.off(signal, passOn);
  };
  const passOn = (signal: NodeJS.Signals): void => {
    release();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, passOn);
  try {
    return action();
  } finally {
    // A signal is delivered when the event loop next polls, which is sure to be within two turns.
    await setImmediate();
    await setImmediate();
    release();
  }
}
