import type { ReadFormat } from '../block';

interface Format {
  extensions: string[];
  /** It may need OCR, and so has the longer time limit. */
  scanned?: boolean;
  load(): Promise<{ read: ReadFormat }>;
}

const formats: Format[] = [
  { extensions: ['txt', 'text'], load: () => import('./text') },
  { extensions: ['md', 'markdown'], load: () => import('./markdown') },
  { extensions: ['csv', 'tsv', 'tab'], load: () => import('./delimited') },
  { extensions: ['html', 'htm', 'xhtml'], load: () => import('./html') },
  { extensions: ['docx', 'docm', 'dotx'], scanned: true, load: () => import('./word') },
  { extensions: ['xlsx', 'xlsm', 'xltx'], scanned: true, load: () => import('./excel') },
  { extensions: ['pptx', 'pptm', 'ppsx'], scanned: true, load: () => import('./powerpoint') },
  { extensions: ['eml', 'mht', 'mhtml'], scanned: true, load: () => import('./email') },
  { extensions: ['msg'], scanned: true, load: () => import('./outlook') },
  {
    extensions: ['doc', 'dot', 'rtf', 'odt', 'xls', 'xlsb', 'ods', 'ppt', 'pps', 'odp'],
    scanned: true,
    load: () => import('./older-office'),
  },
  { extensions: ['zip'], scanned: true, load: () => import('./archive') },
  { extensions: ['pdf'], scanned: true, load: () => import('./pdf') },
  {
    extensions: ['png', 'jpg', 'jpeg', 'webp', 'gif', 'bmp', 'tif', 'tiff', 'heic', 'heif'],
    scanned: true,
    load: () => import('./picture'),
  },
];

export const formatFor = (extension: string) => formats.find(({ extensions }) => extensions.includes(extension));
