import electron from 'electron';

/** Electron 41's clipboard, which later releases replaced with the web's. */
interface OlderClipboard {
  write(content: { text: string; html: string }): void;
}

export async function copyToClipboard({ text, html }: { text: string; html?: string }): Promise<void> {
  const { clipboard, ClipboardItem } = electron;
  if (html === undefined) await clipboard.writeText(text);
  else if (ClipboardItem) await clipboard.write([new ClipboardItem({ 'text/plain': text, 'text/html': html })]);
  else (clipboard as unknown as OlderClipboard).write({ text, html });
}
