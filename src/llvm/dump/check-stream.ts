import type { Diagnostic } from "../../ir/diagnostic";
import { checkInputSize } from "../../text/limits";
import { DumpChecker } from "./check-dump";
import { readSections } from "./sections";

/** Checks a stream as a pass dump. If it ends without a header it is none, and its bytes are handed back. */
export async function checkStream(chunks: AsyncIterable<Buffer>, file: string): Promise<Diagnostic[] | Buffer> {
  let kept: Buffer[] | null = [];
  let size = 0;
  async function* keeping(): AsyncIterable<Buffer> {
    for await (const chunk of chunks) {
      size += chunk.length;
      if (kept !== null) checkInputSize(file, size);
      kept?.push(chunk);
      yield chunk;
    }
  }
  const checker = new DumpChecker(file);
  for await (const section of readSections(keeping(), file)) {
    kept = null;
    checker.read(section);
  }
  return kept === null ? checker.finish() : Buffer.concat(kept);
}
