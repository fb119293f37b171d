type Paint = (text: string) => string;

export interface Palette {
  readonly error: Paint;
  readonly warning: Paint;
  /** Line numbers, bars and secondary labels. */
  readonly frame: Paint;
  readonly strong: Paint;
}

export const PLAIN: Palette = { error: String, warning: String, frame: String, strong: String };
