const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

function roman(count: number): string {
  const [letters = '', value = 0] = ROMAN.find(([, worth]) => worth <= count) ?? [];
  return value ? letters + roman(count - value) : '';
}

function counted(count: number, digits: string, units: string): string {
  const [hundreds, tens, ones] = [Math.floor(count / 100), Math.floor(count / 10) % 10, count % 10];
  const ten = tens ? `${tens > 1 || hundreds ? digits[tens] : ''}${units[0]}` : hundreds && ones ? digits[0] : '';
  return `${hundreds ? `${digits[hundreds]}${units[1]}` : ''}${ten}${ones ? digits[ones] : ''}`;
}

/** By the names that Word, PowerPoint, CSS and OpenDocument give each way of counting. */
const SYSTEMS: [RegExp, (count: number) => string | undefined][] = [
  [/letter|alpha|latin/i, (count) => String.fromCharCode(97 + ((count - 1) % 26)).repeat(Math.ceil(count / 26))],
  [/roman/i, roman],
  [/chineseLegal|ideographLegal|chinese-formal/i, (count) => counted(count, '零壹贰叁肆伍陆柒捌玖', '拾佰')],
  [
    /^(chinese|japanese|taiwanese)Counting|ideographDigital|chinese-informal|cjk-(ideographic|decimal)|^ea1/i,
    (count) => counted(count, '零一二三四五六七八九', '十百'),
  ],
  [/ideographTraditional|heavenly-stem/i, (count) => '甲乙丙丁戊己庚辛壬癸'[count - 1]],
  [/EnclosedCircle|circleNum/i, (count) => (count <= 20 ? String.fromCharCode(0x245f + count) : undefined)],
  [/decimalZero|leading-zero/i, (count) => String(count).padStart(2, '0')],
  [/^ordinal$/, (count) => count + ((Math.floor(count / 10) % 10 !== 1 && ['', 'st', 'nd', 'rd'][count % 10]) || 'th')],
  [/^none$/, () => ''],
];

/** A list's count as the page shows it: 3 may be c, III, 三 or ③. */
export function numeral(count: number, system = ''): string {
  const written = count > 0 && count < 1000 ? SYSTEMS.find(([name]) => name.test(system))?.[1](count) : undefined;
  return /upper|Uc/.test(system) ? (written?.toUpperCase() ?? String(count)) : (written ?? String(count));
}
