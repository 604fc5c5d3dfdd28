import { type Canvas, createCanvas, type Image } from '@napi-rs/canvas';
import { median, type Rule } from '../layout/fragment';
import { liftSeals } from './seals';

export interface Grey {
  width: number;
  height: number;
  pixels: Uint8Array;
}

const TILE = 48;
const INK = 170;

/** Evens out shadows and tinted paper by dividing each pixel by the brightest one near it. */
function evenLight({ width, height, pixels }: Grey): void {
  const across = Math.ceil(width / TILE);
  const paper = new Uint8Array(across * Math.ceil(height / TILE)).fill(80);
  const tileOf = (index: number) => ((index / width / TILE) | 0) * across + (((index % width) / TILE) | 0);
  for (let index = 0; index < pixels.length; index += 3)
    paper[tileOf(index)] = Math.max(paper[tileOf(index)] as number, pixels[index] as number);
  for (let index = 0; index < pixels.length; index++)
    pixels[index] = Math.min(255, ((pixels[index] as number) * 270) / (paper[tileOf(index)] as number));
}

/** A picture scaled and turned, as dark writing on white. */
export function greyOf(picture: Canvas | Image, scale: number, angle: number): Grey & { sealed: boolean } {
  const sideways = Math.abs(Math.sin(angle)) > 0.7;
  const sides = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const [width = 1, height = 1] = sideways ? sides.toReversed() : sides;
  const context = createCanvas(width, height).getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.translate(width / 2, height / 2);
  context.rotate(angle);
  context.scale(scale, scale);
  context.drawImage(picture, -picture.width / 2, -picture.height / 2);
  const { data } = context.getImageData(0, 0, width, height);
  const sealed = liftSeals(data, width, height);
  const pixels = new Uint8Array(width * height);
  for (let index = 0; index < pixels.length; index++)
    pixels[index] =
      (77 * (data[4 * index] as number) +
        150 * (data[4 * index + 1] as number) +
        29 * (data[4 * index + 2] as number)) >>
      8;
  const darkPaper =
    median(Array.from({ length: 999 }, (_, step) => pixels[Math.floor((step * pixels.length) / 999)] as number)) < 80;
  const grey = { width, height, sealed, pixels: darkPaper ? pixels.map((value) => 255 - value) : pixels };
  evenLight(grey);
  return grey;
}

export const isBlank = ({ pixels }: Grey) => pixels.reduce((ink, value) => (value < INK ? ink + 1 : ink), 0) < 150;

/** Writing leaves most of its paper bare, as a photograph of people or places does not. */
export const isPaper = ({ pixels }: Grey) =>
  pixels.reduce((bare, value) => (value > 215 ? bare + 1 : bare), 0) > 0.7 * pixels.length;

export const asPgm = ({ width, height, pixels }: Grey) =>
  Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), pixels]);

/** Finds a table's borders and rubs them out, since the engine takes them for letters or skips what they enclose. */
export function liftRules({ width, height, pixels }: Grey): Rule[] {
  const shortest = Math.max(110, Math.max(width, height) / 25);
  const rules: Rule[] = [];
  const inked = pixels.map((value) => Number(value < INK + 30));
  for (const vertical of [false, true]) {
    const [tracks, length, across, along] = vertical ? [width, height, 1, width] : [height, width, width, 1];
    for (let at = 0; at < tracks; at++) {
      let [from, clear] = [0, 0];
      for (let to = 0; to <= length; to++) {
        const index = at * across + to * along;
        if (to < length && (inked[index] || inked[index + across])) {
          if (!inked[index - 7 * across] && !inked[index + 7 * across]) clear++;
          continue;
        }
        // A line is thin: a filled band or a photograph has ink beside it too.
        if (to - from >= shortest && clear > 0.6 * (to - from)) {
          rules.push({ vertical, at, from, to });
          for (let step = from; step < to; step++)
            for (const side of [-1, 0, 1]) pixels[(at + side) * across + step * along] = 255;
        }
        [from, clear] = [to + 1, 0];
      }
    }
  }
  return rules;
}

/** Two copies of a picture: one without the bands that upright rules run through, and one with only those. */
export function partedByRules(grey: Grey, rules: Rule[]): [prose: Grey, tables: Grey] {
  const { width, height } = grey;
  const [prose, tables] = [grey.pixels.slice(), new Uint8Array(width * height).fill(255)];
  const upright = rules.filter(({ vertical, from, to }) => vertical && to - from < 0.9 * height);
  for (const { at, from, to } of upright) {
    // One rule alone parts two columns of prose.
    if (!upright.some((other) => Math.abs(other.at - at) > TILE && other.from < to && from < other.to)) continue;
    tables.set(grey.pixels.subarray(from * width, to * width), from * width);
    prose.fill(255, from * width, to * width);
  }
  return [
    { width, height, pixels: prose },
    { width, height, pixels: tables },
  ];
}
