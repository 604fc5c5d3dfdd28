import type { Image } from '@shared/turn';

/** Enough to read a page by. Claude refuses a very large image, and a local model spends its context on one. */
const LONGEST_SIDE = 1400;
const MOST_PIXELS = 1_150_000;
/** Claude takes 5 MB an image, and may count its base64. */
const MOST_CHARACTERS = 5_000_000;
/** Claude and Qwen both spend about one token on this many pixels. */
const PIXELS_A_TOKEN = 750;

/** The most that a scaled image costs of the context. */
export const IMAGE_TOKENS = Math.ceil(MOST_PIXELS / PIXELS_A_TOKEN);

export async function scaled(image: Image): Promise<Image> {
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const picture = await loadImage(Buffer.from(image.base64, 'base64'));
  const { width, height } = picture;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
  if (scale === 1 && image.base64.length <= MOST_CHARACTERS) return image;
  const canvas = createCanvas(Math.max(1, Math.floor(width * scale)), Math.max(1, Math.floor(height * scale)));
  const context = canvas.getContext('2d');
  // JPEG has no transparency, and would show it as black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return { mediaType: 'image/jpeg', base64: (await canvas.encode('jpeg', 90)).toString('base64') };
}
