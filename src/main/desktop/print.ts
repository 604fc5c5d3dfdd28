import { randomUUID } from 'node:crypto';
import { BrowserWindow, session } from 'electron';
import { printAddress } from './page';
import { safePreferences } from './window';

const contentPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

/** The document lives in a session of its own, in memory only: it holds a client's words. */
export async function printToPdf(html: string): Promise<Buffer> {
  const printing = session.fromPartition(`print-${randomUUID()}`, { cache: false });
  const scheme = new URL(printAddress).protocol.slice(0, -1);
  const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': contentPolicy };
  printing.protocol.handle(scheme, () => new Response(html, { headers }));
  const window = new BrowserWindow({
    show: false,
    webPreferences: { ...safePreferences, session: printing, javascript: false },
  });
  try {
    await window.loadURL(printAddress);
    return await window.webContents.printToPDF({ pageSize: 'A4', printBackground: true, preferCSSPageSize: true });
  } finally {
    window.destroy();
    printing.protocol.unhandle(scheme);
  }
}
