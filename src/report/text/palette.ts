type Paint = (text: string) => string;

export interface Palette {
  readonly error: Paint;
  readonly warning: Paint;
  /** Line numbers, bars and secondary labels. */
  readonly frame: Paint;
  readonly strong: Paint;
}

export const PLAIN: Palette = { error: String, warning: String, frame: String, strong: String };

export async function loadColours(): Promise<Palette> {
  const { Chalk } = await import("chalk");
  const { bold } = new Chalk({ level: 1 });
  return { error: bold.red, warning: bold.yellow, frame: bold.blue, strong: bold };
}
