import { explanationOf, overview } from "../../report/manual";
import { writePieces } from "../files";

export async function explain(name: string | undefined): Promise<void> {
  await writePieces("-", [name === undefined ? overview() : explanationOf(name)]);
}
