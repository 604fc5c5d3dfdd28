import { extname, join } from 'node:path';
import { app, type ProtocolResponse, protocol } from 'electron';
import { appRoot } from '../platform/resources';

const SCHEME = 'briefdesk';
const FILE_NOT_FOUND = -6;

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

function fileAt(url: string): ProtocolResponse {
  // Parsing resolves dot segments, and the path is never decoded, so it cannot climb out of the folder.
  const { pathname } = new URL(url);
  const path = join(appRoot, 'out', 'renderer', pathname === '/' ? 'index.html' : pathname);
  const type = mediaTypes[extname(path)];
  if (!type) return { error: FILE_NOT_FOUND };
  return {
    path,
    headers: { 'content-type': type, 'content-security-policy': contentPolicy, 'x-content-type-options': 'nosniff' },
  };
}

/** Serves the built page from a scheme of its own: a `file:` page could read any file. */
export async function setupPage(): Promise<void> {
  await app.whenReady();
  // The newer `protocol.handle` first loads Node's fetch classes, which is a tenth of the launch.
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => answer(fileAt(url)));
}
