import { type Canvas, createCanvas, loadImage } from '@napi-rs/canvas';

/** All made up. `#` stands for a figure, so that each page has its own. */
const WORDING = {
  English: [
    'The application charge of # was received on #, and is not refundable.',
    'You must send the certified translation within # days of this letter.',
    'Her account held # at the end of the quarter, against # a year before.',
    'Reference #: the sponsor confirms an annual salary of # before tax.',
    'We could not verify the employment that you claimed for # months.',
    'A review may be sought from the tribunal, whose fee is now #.',
  ],
  Simplified: [
    '兹证明申请人在本行的定期存款余额为人民币#元，账号尾数#。',
    '请于收到本函之日起#日内补交经公证的出生证明，逾期不予受理。',
    '该员工自入职以来担任高级工程师，税前年薪#元，另有奖金#元。',
    '经审核，您提交的第#号材料未加盖单位公章，须重新办理。',
    '本次缴纳学费#元、住宿费#元，收据请妥善保管。',
    '担保人已连续缴纳社会保险#个月，未发现违法犯罪记录。',
  ],
  Traditional: [
    '茲證明申請人在本行的定期存款餘額為港幣#元，賬戶尾數#。',
    '請於收到本函之日起#日內補交經公證的出生證明，逾期不予受理。',
    '該僱員自入職以來擔任高級工程師，稅前年薪#元，另有獎金#元。',
    '經審核，閣下遞交的第#號文件未蓋機構印鑑，須重新辦理。',
    '本次繳納學費#元、住宿費#元，收據請妥善保管。',
    '擔保人已連續供款強積金#個月，並無刑事紀錄。',
  ],
};
export type Script = keyof typeof WORDING;
export const scripts = Object.keys(WORDING) as Script[];

const FONTS = { English: ['DejaVu Serif', 'DejaVu Sans'], Chinese: ['Noto Serif CJK SC', 'Noto Sans CJK SC'] };
const SIZE = { width: 1240, height: 900, letter: 24, line: 56 };
const LINES = 12;

function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** A scan is grainy and compressed. A photo is also tilted, blurred, shaded and smaller. */
export async function pageOf(
  script: Script,
  kind: 'scan' | 'photo',
  seed: number,
): Promise<{ picture: Canvas; text: string }> {
  const random = seeded(1_000_003 * (seed + 1));
  const figure = () => {
    const number = Math.floor(10 ** (1 + 5 * random()));
    return random() < 0.3
      ? `${number.toLocaleString('en')}.${10 + Math.floor(89 * random())}`
      : number.toLocaleString('en');
  };
  const lines = Array.from({ length: LINES }, (_, at) => WORDING[script][(at + seed) % 6]?.replace(/#/g, figure) ?? '');

  const isPhoto = kind === 'photo';
  const scale = isPhoto ? 0.85 : 1;
  const canvas = createCanvas(SIZE.width * scale, SIZE.height * scale);
  const pen = canvas.getContext('2d');
  const shade = pen.createLinearGradient(0, 0, canvas.width, canvas.height);
  shade.addColorStop(0, '#f4f2ea');
  shade.addColorStop(1, isPhoto ? '#8f8a7e' : '#eeece4');
  pen.fillStyle = shade;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(scale, 0, isPhoto ? 0.03 : 0, scale, 0, 0);
  pen.rotate((isPhoto ? 0.03 : 0.006) * (seed % 2 ? 1 : -1));
  pen.filter = `blur(${isPhoto ? 0.8 : 0.4}px)`;
  pen.fillStyle = '#2a2a2a';
  pen.font = `${SIZE.letter}px "${FONTS[script === 'English' ? script : 'Chinese'][(seed >> 1) % 2]}"`;
  for (const [at, line] of lines.entries()) pen.fillText(line, 110, 140 + at * SIZE.line);

  const image = pen.getImageData(0, 0, canvas.width, canvas.height);
  for (let at = 0; at < image.data.length; at += 4) {
    const grain = 24 * (random() - 0.5);
    for (const channel of [at, at + 1, at + 2]) image.data[channel] = (image.data[channel] ?? 0) + grain;
  }
  pen.putImageData(image, 0, 0);
  const picture = createCanvas(canvas.width, canvas.height);
  picture.getContext('2d').drawImage(await loadImage(await canvas.encode('jpeg', 55)), 0, 0);
  return { picture, text: lines.join('\n') };
}
