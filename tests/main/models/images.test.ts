import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { scaled } from '../../../src/main/models/images';

const blank = (width, height) => createCanvas(width, height);
const imageOf = (bytes, mediaType = 'image/png') => ({ mediaType, base64: bytes.toString('base64') });

async function sizeSent(image) {
  const { width, height } = await loadImage(Buffer.from((await scaled(image)).base64, 'base64'));
  return [width, height];
}

test('a long screenshot is scaled to what Claude takes, and a small one is sent as it is', async () => {
  expect(await sizeSent(imageOf(await blank(900, 9000).encode('png')))).toEqual([140, 1400]);
  const small = imageOf(await blank(300, 200).encode('png'));
  expect(await scaled(small)).toBe(small);
});

test('a small picture in a file whose base64 is over 5 MB is written afresh', async () => {
  const padded = Buffer.concat([await blank(300, 200).encode('png'), Buffer.alloc(4_500_000)]);
  expect((await scaled(imageOf(padded))).base64.length).toBeLessThan(10_000);
});

test('a phone’s photo stays upright, though scaling drops the tag that turned it', async () => {
  const jpeg = await blank(2800, 1400).encode('jpeg');
  // An Exif segment with one tag: orientation 6, a quarter turn.
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  const photo = Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
  expect(await sizeSent(imageOf(photo, 'image/jpeg'))).toEqual([700, 1400]);
});
