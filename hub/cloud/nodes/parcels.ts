// PostgreSQL takes notifications of under 8,000 bytes, so a longer text travels in parts.

const PART_LENGTH = 7800;
const PART = /^(\d+)\/(\d+) (.*)$/;

export function inParts(text: string): string[] {
  const encoded = Buffer.from(text).toString('base64');
  const count = Math.ceil(encoded.length / PART_LENGTH);
  return Array.from(
    { length: count },
    (_, index) => `${index + 1}/${count} ${encoded.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH)}`,
  );
}

/** The result takes parts in their order, and hands on each text as its last part comes. */
export function joinParts(whole: (text: string) => void): (part: string) => void {
  let encoded = '';
  return (part) => {
    const [, number, count, content] = PART.exec(part) ?? [];
    if (content === undefined) return;
    encoded = (number === '1' ? '' : encoded) + content;
    if (number === count) whole(Buffer.from(encoded, 'base64').toString());
  };
}
