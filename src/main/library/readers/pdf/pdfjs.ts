// pdf.js takes any Electron process but the main one for a web page, and then looks for a DOM and fetches its data.
// It decides once, as it loads, so for that moment the utility process hides its type.
const type = Object.getOwnPropertyDescriptor(process, 'type');
Reflect.deleteProperty(process, 'type');
export const { AnnotationMode, getDocument, OPS, Util } = await import('pdfjs-dist/legacy/build/pdf.mjs');
await import('pdfjs-dist/legacy/build/pdf.worker.mjs' as string);
if (type) Object.defineProperty(process, 'type', type);
