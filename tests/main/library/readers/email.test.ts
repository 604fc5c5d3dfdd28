import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { pdfFile, read, typed } from '../../../support/documents';

let boundaries = 0;
function mail(subject, ...parts) {
  const boundary = `part${boundaries++}x`;
  const body = parts.map((part) => `--${boundary}\r\n${part}\r\n`).join('');
  return `From: Lin <lin@example.com>\r\nSubject: ${subject}\r\nContent-Type: multipart/mixed; boundary=${boundary}\r\n\r\n${body}--${boundary}--\r\n`;
}
const attached = (name, content) =>
  `Content-Type: application/octet-stream\r\nContent-Disposition: attachment; filename="${name}"\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(content).toString('base64')}`;
const forwarded = (message) =>
  `Content-Type: message/rfc822\r\nContent-Disposition: attachment; filename="inner.eml"\r\n\r\n${message}`;

test('an attachment of a forwarded message is read, and cited by name and page', async () => {
  const { passages } = await read(
    'a.eml',
    mail('Berth', forwarded(mail('Quote', attached('fees.pdf', pdfFile([typed('The fee is $55.', 72, 600)]))))),
  );
  expect(passages.at(-1)).toEqual({
    text: 'The fee is $55.',
    place: { headings: ['Berth'], attachment: 'inner.eml › fees.pdf', page: 1 },
  });
});

test('a message with only HTML gives its words, not its layout', async () => {
  const html =
    'Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n<style>p{}</style><table><tr><td><p>Pay =C2=A340 by Fri=\r\nday.</p></td></tr></table>';
  expect((await read('a.eml', mail('=?UTF-8?B?5rOK5L2N?=', html))).text).toBe(
    '泊位\n\nFrom: Lin <lin@example.com>\n\nPay £40 by Friday.',
  );
});

test('GBK that names no charset is not garbled', async () =>
  expect(
    (await read('a.eml', iconv.encode('From: lin@example.com\nSubject: 泊位申请\n\n请在周五前缴费。', 'gbk'))).text,
  ).toMatch(/^泊位申请.*请在周五前缴费。$/s));

test('a message saved with bare CRs is read', async () =>
  expect((await read('a.eml', 'Subject: Berth\r\rPay weekly.\r')).text).toBe('Berth\n\nPay weekly.'));

test('an attachment that cannot be read is named, and the rest is kept', async () => {
  const { text, doubts } = await read(
    'a.eml',
    mail('Berth', attached('old.pages', 'x'), attached('b.txt', 'Pay weekly.')),
  );
  expect(text).toMatch(/Pay weekly\.$/);
  expect(doubts).toMatchObject([{ en: expect.stringMatching(/^old\.pages: Not read\..*\.docx/) }]);
});

test('five levels of attachments are read and six are refused', async () => {
  const nested = (levels) => (levels ? mail('Fwd', forwarded(nested(levels - 1))) : mail('Core', '\r\nThe heart.'));
  expect((await read('a.eml', nested(5))).text).toContain('The heart.');
  await expect(read('a.eml', nested(6))).rejects.toThrow('limit of 5 levels');
});
