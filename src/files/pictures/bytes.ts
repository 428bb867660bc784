import { LIMITS, Refusal } from '../../engine';

// A picture is judged by its own bytes before any decoder is given it: a small file can claim
// more pixels than memory holds, and browsers show half a JPEG without complaint.

interface Size {
  width: number;
  height: number;
}

function textAt(view: DataView, start: number, length: number): string {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  return String.fromCharCode(...bytes.subarray(start, start + length));
}

// Each of these walks to the picture's end, so that a cut file throws a RangeError.

function sizeOfPng(view: DataView): Size {
  let at = 8;
  while (textAt(view, at + 4, 4) !== 'IEND') at += view.getUint32(at) + 12;
  return { width: view.getUint32(16), height: view.getUint32(20) };
}

function sizeOfJpeg(view: DataView): Size {
  let size = { width: 0, height: 0 };
  let at = 2;
  for (let marker = 0; marker !== 0xda; at += 2 + view.getUint16(at + 2)) {
    while (view.getUint8(at) !== 0xff || view.getUint8(at + 1) === 0xff) at++;
    marker = view.getUint8(at + 1);
    const isFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (isFrame) size = { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
  }
  while (view.getUint16(at) !== 0xffd9) at++;
  return size;
}

function sizeOfWebp(view: DataView): Size {
  view.getUint8(view.getUint32(4, true) + 7);
  const bits = (at: number, skipped: number, count: number): number =>
    (view.getUint32(at, true) >>> skipped) % 2 ** count;
  switch (textAt(view, 12, 4)) {
    case 'VP8X':
      return { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
    case 'VP8L':
      return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
    default:
      return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
  }
}

const KINDS = [
  { type: 'image/png', opening: /^\x89PNG\r\n/, measure: sizeOfPng },
  { type: 'image/jpeg', opening: /^\xff\xd8\xff/, measure: sizeOfJpeg },
  { type: 'image/webp', opening: /^RIFF.{4}WEBP/s, measure: sizeOfWebp },
];

const OTHER_KINDS = {
  'a PDF': /^%PDF/,
  'a GIF': /^GIF8[79]a/,
  'a TIFF': /^(II\*\0|MM\0\*)/,
  'HEIC, AVIF or a video': /^\0.{3}ftyp/s,
};

/** Called before a file is read, so that a huge one never fills memory. */
export function checkPictureSize(bytes: number): void {
  if (bytes <= LIMITS.pictureBytes) return;
  const [size, limit] = [bytes, LIMITS.pictureBytes].map((count) => Math.ceil(count / 1e6));
  throw new Refusal(`It is ${size} MB, past the limit of ${limit} MB for a picture.`);
}

function startOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 12));
}

/** Such as "a picture" or "a PDF", by its first bytes and whatever its name. */
export function kindOfPicture(bytes: Uint8Array): string | undefined {
  const start = startOf(bytes);
  if (KINDS.some(({ opening }) => opening.test(start))) return 'a picture';
  return Object.entries(OTHER_KINDS).find(([, opening]) => opening.test(start))?.[0];
}

export function inspectPicture(bytes: Uint8Array): Size & { type: string } {
  checkPictureSize(bytes.length);
  if (bytes.length === 0) throw new Refusal('It is empty.');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = startOf(bytes);
  const kind = KINDS.find(({ opening }) => opening.test(start));
  if (!kind) {
    const other = kindOfPicture(bytes);
    throw new Refusal(`It is ${other ? `${other}, ` : ''}not a PNG, JPEG or WebP picture.`);
  }
  let size: Size;
  try {
    size = kind.measure(view);
  } catch {
    throw new Refusal('It is cut short: the picture stops before its end.');
  }
  const { width, height } = size;
  if (width * height === 0) throw new Refusal('It is damaged: the picture has no size.');
  if (width * height > LIMITS.picturePixels || Math.max(width, height) > LIMITS.pictureSide) {
    throw new Refusal(
      `It is ${width} x ${height} pixels, past the limit of ${LIMITS.picturePixels / 1e6} million, or ${LIMITS.pictureSide} a side.`,
    );
  }
  return { type: kind.type, width, height };
}

/** Two 32-bit hashes. Not `crypto.subtle`, which a page served over plain HTTP lacks. */
export function idOfPicture(bytes: Uint8Array): string {
  let [first, second] = [0x811c9dc5, bytes.length];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    first = Math.imul(first ^ byte, 0x01000193);
    second = Math.imul(second ^ byte, 0x5bd1e995);
    second ^= second >>> 15;
  }
  return [first, second].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
