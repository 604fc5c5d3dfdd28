import messages from '@resources/messages/library.json';
import type { Language } from './wording';

const UNITS = [messages.page, messages.row, messages.slide, messages.paragraph];
const BLANK = /\{\w+\}/;

/** A passage's place is stored in its document's language. This puts "row 5" and the like in the reader's. */
export function locationIn(language: Language, location: string): string {
  const other = language === 'en' ? 'zh' : 'en';
  const translated = (part: string) => {
    const [number = ''] = part.match(/\d+/) ?? [];
    const unit = UNITS.find((one) => part === one[other].replace(BLANK, number));
    return unit ? unit[language].replace(BLANK, number) : part;
  };
  const scanned = messages.ocr[other].replace(BLANK, '');
  if (location.endsWith(scanned))
    return locationIn(language, location.slice(0, -scanned.length)) + messages.ocr[language].replace(BLANK, '');
  return location.split(' › ').map(translated).join(' › ');
}
