import type { Source } from '../block';
import { isSymbolFont, signOf } from '../symbols';

const TOKEN = /\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\[\s\S]|[{}]|[\r\n]+|[^\\{}\r\n]+/gi;
const FONT = /\\f(\d+)(?:\\[a-z]+-?\d* ?|\{[^{}]*\})*([^\\{};]+)[;{]/g;
/** A form field's settings, with the groups nested in them. */
const FORM_FIELD = /\\formfield\s*\{((?:[^{}]|\{[^{}]*\})*)\}/;
/** Groups that hold no running text. */
const NOT_TEXT = /^(fonttbl|colortbl|stylesheet|listtable|listoverridetable|info|pict|objdata|fldinst)$/;
/** Control words that print a character. */
const PRINTS = /^(e[mn](dash|space)|[lr](dbl)?quote|bullet|tab)$/;
const UNSET = 25;

/** Characters as RTF, whatever number of stand-ins the file has its reader skip. */
const written = (text: string) => `{\\uc0 ${text.replace(/[^\w ]/g, (one) => `\\u${one.charCodeAt(0)} `)}}`;

/** What a tick box or a drop-down shows, as RTF. */
function answerIn(field: string): string {
  const settings = field.match(FORM_FIELD)?.[1] ?? '';
  // Some programs write the answer as the field's result too.
  const printed = field.split('\\fldrslt')[1]?.replace(/\\(?!u-?\d)[a-z]+-?\d*|[\s{}]/g, '');
  if (!settings || printed) return '';
  const [result = UNSET, usual = 0] = ['ffres', 'ffdefres'].map((name) => {
    const value = settings.match(new RegExp(`\\\\${name}(\\d+)`))?.[1];
    return value === undefined ? undefined : Number(value);
  });
  const chosen = result === UNSET ? usual : result;
  if (settings.includes('\\fftype1')) return written(chosen ? '☑' : '☐');
  const entry = [...settings.matchAll(/\\ffl\b ?([^{}]*)/g)][chosen]?.[1];
  return entry ? `{${entry}}` : '';
}

/** An RTF file without its deleted and hidden words, and with its ticks, choices and clause numbers as plain text. */
export function rtfAsShown({ bytes, doubt }: Pick<Source, 'bytes' | 'doubt'>): Uint8Array {
  const rtf = Buffer.from(bytes).toString('latin1');
  const fonts = new Map(
    [...rtf.slice(0, 200_000).matchAll(FONT)].reverse().map(([, id, name = '']) => [id, name.trim()]),
  );
  // The file holds each number as it was last shown, which is surer than counting again.
  const numbered = rtf.includes('{\\listtext');
  const plain = { deleted: false, v: false, raised: false, font: '' };
  let state = { ...plain, text: true, standIns: 1, fieldAt: -1 };
  const outer: (typeof state)[] = [];
  const out: string[] = [];
  let [skipping, last] = [0, ''];

  function shown(characters: string, token: string): string {
    if (state.deleted || state.v) return '';
    const mark = state.raised && /^\d\d/.test(last + characters) ? '^' : '';
    last = state.raised ? '' : characters.slice(-1);
    const isSymbol = isSymbolFont(state.font) || (state.font === 'Symbol' && characters === '·');
    const sign = (one: string) => signOf(String.fromCharCode(0xf000 | (one.charCodeAt(0) & 0xff)), state.font);
    return isSymbol ? written(characters.replace(/[!-\xff\uf020-\uf0ff]/g, sign)) : mark + token;
  }

  function control(token: string, word: string, value: string | undefined, at: number): string {
    if (PRINTS.test(word) && (skipping || state.deleted || state.v)) {
      skipping = Math.max(0, skipping - 1);
      return '';
    }
    if (NOT_TEXT.test(word)) state.text = false;
    else if (word === 'field') state.fieldAt = at;
    else if (word === 'plain') Object.assign(state, plain);
    else if (word === 'deleted' || word === 'v') state[word] = value !== '0';
    else if (word === 'super' || word === 'nosupersub') state.raised = word === 'super';
    else if (word === 'f') state.font = fonts.get(value) ?? '';
    else if (word === 'uc') state.standIns = Number(value);
    else if (word === 'par' || word === 'cell') last = '';
    else if (numbered && (word === 'listtext' || word === 'ls')) return '';
    else if (word === 'u' && state.text) {
      skipping = state.standIns;
      const character = String.fromCharCode(Number(value) & 0xffff);
      return shown(character, `\\uc0\\u${value} \\uc${state.standIns} `);
    }
    // Its space keeps it apart from whatever now follows it.
    return token.endsWith(' ') ? token : `${token} `;
  }

  const tokens = new RegExp(TOKEN);
  for (let match = tokens.exec(rtf); match; match = tokens.exec(rtf)) {
    const [token, word, value, hex] = match;
    if (word === 'bin') {
      tokens.lastIndex += Math.max(0, Number(value) || 0);
      out.push(rtf.slice(match.index, tokens.lastIndex));
    } else if (word) out.push(control(token, word, value, match.index));
    else if (token === '{') {
      outer.push(state);
      state = { ...state, fieldAt: -1 };
      skipping = 0;
      out.push(token);
    } else if (token === '}') {
      const field = state.fieldAt < 0 || state.deleted || state.v ? '' : rtf.slice(state.fieldAt, match.index);
      out.push(token + answerIn(field));
      state = outer.pop() ?? state;
      skipping = 0;
    } else if (!state.text || /^[\r\n]|^\\[*\r\n]/.test(token)) out.push(token);
    else {
      const whole = hex ? String.fromCharCode(Number.parseInt(hex, 16)) : token.replace(/^\\/, '');
      const characters = whole.slice(skipping);
      skipping = Math.max(0, skipping - whole.length);
      if (characters) out.push(shown(characters, token.startsWith('\\') ? token : characters));
    }
  }
  if (outer.length) doubt({ kind: 'incomplete' });
  return Buffer.from(out.join(''), 'latin1');
}
