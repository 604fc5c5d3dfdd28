import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, type BrowserWindow, protocol } from 'electron';
import { appRoot } from '../platform/resources';

const SCHEME = 'briefdesk';

const contentPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self' data:",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const mediaTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Set by `npm run dev`. */
const developmentServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const pageAddress = `${developmentServer ?? `${SCHEME}://app`}/`;

export const printAddress = `${SCHEME}://print/`;

export function isOwnAddress(url: string): boolean {
  return url.replace(/^ws:/, 'http:').startsWith(pageAddress);
}

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

async function serveFile({ url }: Request): Promise<Response> {
  // Parsing resolves dot segments, and the path is never decoded, so it cannot climb out of the folder.
  const { pathname } = new URL(url);
  const file = join(appRoot, 'out', 'renderer', pathname === '/' ? 'index.html' : pathname);
  const type = mediaTypes[extname(file)];
  const body = type && (await readFile(file).catch(() => undefined));
  if (!type || !body) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: { 'content-type': type, 'content-security-policy': contentPolicy, 'x-content-type-options': 'nosniff' },
  });
}

/** Serves the built page from a scheme of its own: a `file:` page could read any file. */
export async function setupPage(): Promise<void> {
  await app.whenReady();
  protocol.handle(SCHEME, serveFile);
}

/**
 * Resolves once the page has its script and styles, or has given up. This thread serves them, so work that begins
 * earlier holds the page up, while work that begins now runs beside the page's own.
 */
export function pageDelivered({ webContents }: BrowserWindow): Promise<void> {
  const { webRequest } = webContents.session;
  const awaited = new Set(['script', 'stylesheet']);
  return new Promise<void>((resolve) => {
    webContents.once('did-stop-loading', () => resolve());
    webRequest.onCompleted(({ resourceType }) => {
      awaited.delete(resourceType);
      if (awaited.size === 0) resolve();
    });
  }).then(() => webRequest.onCompleted(null));
}
