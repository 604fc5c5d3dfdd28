import type { Language } from '@shared/wording';

export interface Run {
  text: string;
  bold?: boolean;
  italic?: boolean;
  struck?: boolean;
  /** The words that follow a doubted figure or statement. */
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

export interface Written {
  title: string;
  language: Language;
  content: Content[];
}

export const paragraph = (style: Style, text: string): Paragraph => ({ style, runs: [{ text }] });

export const COLOURS = { quiet: '5B6270', warning: '9A3412', warningFill: 'FFF1E5', line: 'D0D4DC' };
