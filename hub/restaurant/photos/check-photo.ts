import { imageDimensionsFromData } from 'image-dimensions';
import { Refusal } from '#shared/refusal.ts';

// Holds a phone's usual photo. Decoding takes four bytes a pixel, however small the file is.
const MOST_MEGAPIXELS = 25;
const FORMATS = 'Use a JPEG, PNG, WebP or GIF photo.';

const GIF_HEADER_BYTES = 13;
const GIF_EXTENSION = 0x21;
const GIF_FRAME = 0x2c;
const GIF_FRAME_HEADER_BYTES = 9;

export function damagedPhoto(): Refusal {
  return new Refusal(400, 'That photo is damaged and cannot be read.');
}

interface Size {
  width: number;
  height: number;
}

/** A GIF's first frame may reach beyond the size in its header, and the decoder then makes room for it. */
function gifSize(file: Buffer, declared: Size): Size {
  const flags = file[10] ?? 0;
  const paletteBytes = flags & 0x80 ? 3 * 2 ** ((flags & 0x07) + 1) : 0;
  let at = GIF_HEADER_BYTES + paletteBytes;
  while (file[at] === GIF_EXTENSION) {
    at += 2;
    for (let length = file[at++]; length; length = file[at++]) at += length;
  }
  if (file[at] !== GIF_FRAME || at + GIF_FRAME_HEADER_BYTES > file.length) throw damagedPhoto();
  return {
    width: Math.max(declared.width, file.readUInt16LE(at + 1) + file.readUInt16LE(at + 5)),
    height: Math.max(declared.height, file.readUInt16LE(at + 3) + file.readUInt16LE(at + 7)),
  };
}

/** Judges a file by its first bytes, whatever it is called, before any decoder sees it. */
export function checkPhoto(file: Buffer): void {
  const header = imageDimensionsFromData(file);
  if (!header) {
    const isSvg = /<svg[\s>]/i.test(file.toString('latin1', 0, 4096));
    throw new Refusal(
      400,
      `${isSvg ? 'SVG files are not accepted' : 'That file is not an image'}. ${FORMATS}`,
    );
  }
  if (header.type === 'avif' || header.type === 'heic') {
    throw new Refusal(400, `${header.type.toUpperCase()} files are not accepted. ${FORMATS}`);
  }
  const { width, height } = header.type === 'gif' ? gifSize(file, header) : header;
  if (width * height > MOST_MEGAPIXELS * 1_000_000) {
    throw new Refusal(
      400,
      `A photo can have at most ${MOST_MEGAPIXELS} megapixels. This one is ${width} × ${height}.`,
    );
  }
}
