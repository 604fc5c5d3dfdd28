export { asHtml } from './as-html';
export { asPlainText } from './as-text';
export { checkNote } from './check-note';
export { replyToSend } from './file-note';
export { fileNameOf, pageOf, pageOfCheck, save, saveCheck } from './files';
