import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Embedder, toUnit } from '../../src/main/models/embedder';

let state = 189;
export function random(): number {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

const COMMON =
  `visa applicant fee charge sponsor employer partner student points test review appeal tribunal decision days
  months years income salary evidence document certificate health character police skills assessment occupation state region
  invitation lodge grant refuse condition work study travel child parent family permanent temporary english score age`.split(
    /\s+/,
  );
const SYLLABLES = 'ba ken lo mir tu san vel dor pi nox ra zul fen gi hom wa'.split(' ');
const CHINESE =
  '签证 申请人 费用 担保 雇主 配偶 学生 分数 复审 决定 收入 证明 材料 体检 职业 评估 邀请 递交 条件 工作 子女 父母 永久 临时 英语 年龄'.split(
    ' ',
  );

/** Ranks follow Zipf's law over 30,000 words, as a real library's do. */
function word(): string {
  const rank = Math.floor(30_000 ** random()) - 1;
  return COMMON[rank] ?? [...rank.toString(16)].map((digit) => SYLLABLES[Number.parseInt(digit, 16)]).join('');
}

const several = (count: number, make: () => string) => Array.from({ length: count }, make);
const chineseWord = () => CHINESE[Math.floor(CHINESE.length * random() ** 2)] ?? '';

function sentence(chinese: boolean): string {
  if (chinese) return `${several(12, chineseWord).join('')}${Math.floor(random() * 9000)}。`;
  return `The ${several(7, word).join(' ')} of a ${several(7, word).join(' ')}. `;
}

export const question = (i: number) =>
  i % 4 ? `What is the ${several(5, word).join(' ')}?` : `${several(4, chineseWord).join('')}是多少？`;

/** A Markdown file of three-sentence passages. One file in five is Chinese. */
export function writeDocument(folder: string, number: number, passages: number): string {
  const section = () => `## ${word()} ${word()}\n${several(3, () => sentence(number % 5 === 0)).join('')}\n`;
  const path = join(folder, `document-${number}.md`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, several(passages, section).join('\n'));
  return path;
}

/** Embeds questions for real, and gives each passage a made-up vector near one of some real ones. */
export async function withMadeUpPassages(real: Embedder): Promise<Embedder> {
  const topics = await real.embed(
    Array.from({ length: 100 }, (_, i) => question(i)),
    'passage',
  );
  const nearTo = (topic: Float32Array) => toUnit(topic.map((value) => value + (random() - 0.5) * 0.15));
  return {
    ...real,
    async embed(texts, as, signal) {
      if (as === 'query') return real.embed(texts, as, signal);
      await new Promise(setImmediate);
      const topic = topics[Math.floor(random() * topics.length)] as Float32Array;
      return texts.map(() => nearTo(topic));
    },
  };
}
