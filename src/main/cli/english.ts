import type { Wording } from '@shared/wording';

type English<Value> = Value extends Wording
  ? string
  : Value extends object
    ? { [Key in keyof Value]: English<Value[Key]> }
    : Value;

const isWording = (value: unknown): value is Wording =>
  typeof value === 'object' && value !== null && 'en' in value && 'zh' in value;

/** The same data with each two-language wording as its English, which is what the command line's JSON holds. */
export function inEnglish<Value>(value: Value): English<Value> {
  return JSON.parse(JSON.stringify(value, (_, part) => (isWording(part) ? part.en : part)));
}
