// pdf.js takes any Electron process but the main one for a web page, and then looks for a DOM and fetches its data.
// It decides once, as it loads, so for that moment the utility process hides its type.
const type = Object.getOwnPropertyDescriptor(process, 'type');
Reflect.deleteProperty(process, 'type');
const [{ push }, { parse, stringify }] = [Array.prototype, JSON];
export const { AnnotationMode, getDocument, ImageKind, OPS, Util } = await import('pdfjs-dist/legacy/build/pdf.mjs');
await import('pdfjs-dist/legacy/build/pdf.worker.mjs' as string);
if (type) Object.defineProperty(process, 'type', type);
// Its polyfills replace these for the whole process, for corner cases that it never meets. Theirs is a far slower
// `push`, which it calls for every page of the file each time that it looks one up.
Object.defineProperty(Array.prototype, 'push', { value: push });
Object.assign(JSON, { parse, stringify });
