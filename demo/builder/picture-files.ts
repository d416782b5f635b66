// Reads pictures from the device, and scales them down to a tile. They never leave the browser.
import { MOST_KINDS } from './tiles.js';

export interface Picture {
  name: string;
  /** A data URL. */
  url: string;
}

const MOST_MEGABYTES = 20;
/** A tile of the usual board is 105 px wide, and a phone has two or three pixels for each. */
const TILE_PIXELS = 256;
/** All that `tile-images` takes, less the spaces between them. */
const MOST_CHARACTERS = 1_000_000 - MOST_KINDS;

export const pathOf = ({ url }: Picture, index: number): string =>
  `pictures/tile-${index + 1}.${url.slice('data:image/'.length, url.indexOf(';'))}`;

async function decoded(file: File): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    return image;
  } catch {
    throw new Error(
      'it is not a picture that this browser can open. Choose a JPEG, PNG, WebP, GIF or SVG file',
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function scaled(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`);
  const image = await decoded(file);
  const fitting = TILE_PIXELS / Math.max(image.naturalWidth, image.naturalHeight);
  // A drawing stays sharp at any size, whatever size it claims.
  const scale = file.type === 'image/svg+xml' ? fitting : Math.min(fitting, 1);
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) =>
    Math.max(Math.round(side * scale), 1),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  // Safari writes PNG in place of WebP, which would make a photo ten times as large.
  return canvas.toDataURL(file.type === 'image/jpeg' ? file.type : 'image/webp', 0.85);
}

/** Gives the picture, if it can join the `others`, or else throws the reason. */
export async function readPicture(file: File, others: Picture[]): Promise<Picture> {
  if (others.length >= MOST_KINDS) throw new Error(`there are only ${MOST_KINDS} kinds of tile`);
  const url = await scaled(file);
  if (others.reduce((sum, other) => sum + other.url.length, url.length) > MOST_CHARACTERS)
    throw new Error('the pictures together would be too large. Photos take least room as JPEG files');
  return { name: file.name, url };
}
