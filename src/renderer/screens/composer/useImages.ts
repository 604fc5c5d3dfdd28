import { faultsFrom } from '@shared/fault';
import { type Image, imageSchema } from '@shared/turn';
import { useState } from 'react';
import { useToast } from '../../kit';
import words from './words.json';

const MAX_IMAGES = 4;
const MAX_MEGABYTES = 5;

const fault = faultsFrom(words);

export const imageTypes = imageSchema.shape.mediaType.options;
export const addressOf = ({ mediaType, base64 }: Image) => `data:${mediaType};base64,${base64}`;

async function readImage(file: File): Promise<Image> {
  const { name } = file;
  const mediaType = imageTypes.find((type) => type === file.type);
  if (!mediaType) throw fault('not-an-image', { name });
  if (file.size > MAX_MEGABYTES * 1e6) throw fault('image-too-large', { name, megabytes: MAX_MEGABYTES });
  const bitmap = await createImageBitmap(file).catch(() => Promise.reject(fault('not-an-image', { name })));
  bitmap.close();
  const address = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  return { mediaType, base64: address.slice(address.indexOf(',') + 1) };
}

/** The images that wait in the composer. */
export function useImages() {
  const toast = useToast();
  const [images, setImages] = useState<Image[]>([]);
  const append = (image: Image) =>
    setImages((old) =>
      old.some(({ base64 }) => base64 === image.base64) ? old : [...old, image].slice(0, MAX_IMAGES),
    );

  return {
    images,
    async add(files: File[]) {
      const room = MAX_IMAGES - images.length;
      if (files.length > room) toast.fault(fault('too-many-images', { limit: MAX_IMAGES }));
      for (const file of files.slice(0, room)) await readImage(file).then(append, toast.fault);
    },
    remove: (...gone: Image[]) => setImages((old) => old.filter((image) => !gone.includes(image))),
  };
}
