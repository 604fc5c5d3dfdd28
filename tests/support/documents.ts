import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { readDocument } from '../../src/main/library/readers/document';

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/reading/${name}`, import.meta.url));

/** Reads in this process what the worker would. */
export const read = (name, content = readFileSync(fixture(name)), password = undefined) =>
  readDocument({ name, bytes: Buffer.from(content), password });

export const textsOf = async (name, content) => (await read(name, content)).passages.map(({ text }) => text);

/** An Office archive. `parts` maps a path to its content, and `links` a path to its `{ id: [type, target] }`. */
export function officeFile(main, parts, links = {}) {
  const relationships = Object.entries({ '': { main: ['officeDocument', main] }, ...links }).map(([path, targets]) => [
    path.replace(/[^/]*$/, '_rels/$&.rels'),
    `<Relationships>${Object.entries(targets)
      .map(([id, [type, target]]) => `<Relationship Id="${id}" Type="http://example.com/${type}" Target="${target}"/>`)
      .join('')}</Relationships>`,
  ]);
  return zipSync(
    Object.fromEntries([...Object.entries(parts), ...relationships].map(([path, xml]) => [path, strToU8(xml)])),
  );
}

/** A PDF with one page for each content stream. Its font `/F` is Helvetica. */
export function pdfFile(streams, { page = '', font = '' } = {}) {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${streams.length}/Kids[${streams.map((_, index) => `${4 + 2 * index} 0 R`).join(' ')}]>>`,
    font || '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    ...streams.flatMap((stream, index) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * index} 0 R${page}>>`,
      `<</Length ${stream.length}>>stream\n${stream}\nendstream`,
    ]),
  ];
  let pdf = '%PDF-1.4\n';
  const offsets = objects.map((object, index) => {
    const offset = pdf.length;
    pdf += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const count = objects.length + 1;
  return `${pdf}xref\n0 ${count}\n0000000000 65535 f \n${offsets.join('')}trailer<</Size ${count}/Root 1 0 R>>\nstartxref\n${pdf.length}\n%%EOF`;
}

export const typed = (text, x, y, size = 11) => `BT /F ${size} Tf ${x} ${y} Td (${text}) Tj ET\n`;
