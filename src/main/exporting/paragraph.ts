export interface Run {
  text: string;
  bold?: boolean;
  italic?: boolean;
  struck?: boolean;
  /** The words that follow an unsupported figure. */
  warning?: boolean;
}

export type Style = 'title' | 'question' | 'body' | 'quote' | 'aside' | 'label' | 'warning';

export interface Paragraph {
  style: Style;
  runs: Run[];
  /** A list item's bullet or number. */
  marker?: string;
  depth?: number;
}

/** What every export is written from, so that none can lose a warning that another keeps. */
export type Content = Paragraph | { style: 'table'; rows: Run[][][] };

export const paragraph = (style: Style, text: string): Paragraph => ({ style, runs: [{ text }] });

export const COLOURS = { quiet: '5B6270', warning: '9A3412', warningFill: 'FFF1E5', line: 'D0D4DC' };
