import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readQuestions } from '../../../src/main/evaluation/question-file';
import { scratchFolder } from '../../support/desk';

const read = (content) => readQuestions(join(scratchFolder({ questions: content }), 'questions'));
const wanted = [
  { text: '申请费是多少钱', history: [], answers: ['4,900', '4900元'], wrong: ['470'], documents: [] },
  { text: 'Who signs?', history: [], answers: [], wrong: [], documents: [] },
];
const csv = 'question,answers,wrong\n申请费是多少钱,"4,900|4900元",470\nWho signs?,,\n';

test.each([
  ['JSON Lines', `${wanted.map((one) => JSON.stringify(one)).join('\r\n\r\n')}\r\n`],
  ['a JSON list', JSON.stringify(wanted, null, 2)],
  ['CSV', csv],
  ['CSV in a fence, with a total', `\`\`\`csv\n${csv.replace('470', '4.7E+02')}Total,,470\n\`\`\`\n`],
  ['CSV with a byte-order mark', `\ufeff${csv.replaceAll('\n', '\r\n')}`],
  ['CSV in GBK', iconv.encode(csv, 'gbk')],
  ['tabs in UTF-16', iconv.encode('Question\tAnswers\tWrong\n申请费是多少钱\t4,900|4900元\t470\nWho signs?', 'utf16')],
  [
    'semicolons under a title',
    'sep=;\nMy tests;;\n;;\n問題;答案;錯誤答案\n申请费是多少钱;4,900|4900元;470\n;;\nWho signs?;;\n',
  ],
  [
    'numbered columns',
    'Notes,Question,Answer 1,Answer 2,Known wrong\nx,申请费是多少钱, "4,900",4900元,="470"\n,Who signs?\n',
  ],
])('%s gives the same questions', async (_, content) => {
  expect(await read(content)).toEqual(wanted);
});

test.each([
  ['', 'holds no questions'],
  ['question,answers\n', 'holds no questions'],
  ['question,notes\nWho?,x\n', 'No row names the columns'],
  ['question,answers\nFee?,4,900\n', 'Row 2 has more cells'],
  ['question,answers\nFee?,"4900\nWho?,x\n', 'Row 2 has a quotation mark'],
  ['question,answers\nFee?,1\n,2\n', 'Row 3 is not a question'],
  ['{"text": "Fee?", "answers": [1]}\n{"text": "Who?"\n', 'Row 2 is not a question'],
  ['{"text": "Fee?", "ansers": ["1"]}\n', 'answers: expected a list'],
  [Buffer.from('PK\x03\x04rest'), 'Save the sheet as CSV'],
  [`question,answers\n${'Fee?,1\n'.repeat(10_001)}`, '10,000 questions'],
])('a bad file is refused with its cause (%#)', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});
