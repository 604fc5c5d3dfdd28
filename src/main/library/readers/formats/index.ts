import type { ReadFormat } from '../block';

interface Format {
  extensions: string[];
  /** It may need OCR, and so has the longer time limit. */
  scanned?: boolean;
  load(): Promise<{ read: ReadFormat }>;
}

export const formats: Format[] = [
  { extensions: ['txt', 'text'], load: () => import('./text') },
  { extensions: ['md', 'markdown'], load: () => import('./markdown') },
  { extensions: ['csv', 'tsv', 'tab'], load: () => import('./delimited') },
  { extensions: ['html', 'htm', 'xhtml'], load: () => import('./html') },
];

export const formatFor = (extension: string) => formats.find(({ extensions }) => extensions.includes(extension));
