export { asHtml } from './as-html';
export { asPlainText } from './as-text';
export { replyToSend } from './file-note';
export { fileNameOf, pageOf, save } from './files';
