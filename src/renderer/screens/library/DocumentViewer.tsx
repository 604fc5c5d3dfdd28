import type { Source } from '@shared/turn';

export function DocumentViewer(_props: { source: Source; onClose(): void }) {
  return null;
}
