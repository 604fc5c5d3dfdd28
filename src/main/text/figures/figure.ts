import type { Span } from '../span';

export type FigureKind = 'amount' | 'percentage' | 'date' | 'time' | 'period' | 'age' | 'score' | 'code' | 'count';

export interface DateParts {
  year?: number;
  month?: number;
  day?: number;
}

export interface FoundFigure extends Span {
  text: string;
  kind: FigureKind;
  /** In `unit`, so two years are 24. A date's is YYYYMMDD with zeros for missing parts, or the year if that is all. */
  value: number;
  /** As `resources/text/units.json` names it. */
  unit?: string;
  /** The number as written, before its unit was converted. */
  written?: number;
  /** The time that a rate runs over: the `week` of "20 hours a week". */
  per?: string;
  /** What a count counts; `band` for a language test's score, which is not a number of points. */
  noun?: string;
  /** A date's possible readings: 01/07/2026 has two. */
  dates?: DateParts[];
  /** The letters and digits of a code that is more than a number, such as `i765`. */
  code?: string;
  /** The next figure is the other end of its range. */
  opensRange?: boolean;
  /** As likely a turn of speech as a claim: "one way", "a year", 一个. */
  loose?: boolean;
}

/** A figure before its text is cut from the original. */
export type Reading = Omit<FoundFigure, 'text'>;
