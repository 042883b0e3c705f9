import iconv from 'iconv-lite';
import { ALIGNMENTS, type Alignment, type Sheet, type SheetLine, type Span } from '#shared/paper/sheet.ts';
import { CODE_PAGES } from '../code-pages.ts';

const LINE_FEED = 0x0a;
const DLE = 0x10;
const ESC = 0x1b;
const GS = 0x1d;
const SPACE = 0x20;

type Style = Omit<Span, 'text'>;
/** Each `yield` waits for the next byte, so a command may be split anywhere between packets. */
type Reading<Result = void> = Generator<void, Result, number>;

interface HeadEvents {
  onCut(sheet: Sheet): void;
  onStatusRequest(): void;
  onDrawerPulse(): void;
}

const PLAIN: Style = { bold: false, invert: false, width: 1, height: 1 };

/** Turns ESC/POS bytes into sheets. A command it does not know is printed by name, so that it gets noticed. */
export class PrintHead {
  private lines: SheetLine[] = [];
  private spans: Span[] = [];
  private used = 0;
  private style = PLAIN;
  private align: Alignment = 'left';
  private table = 0;
  private readonly reading = this.read();
  private readonly columns: number;
  private readonly events: HeadEvents;

  constructor(columns: number, events: HeadEvents) {
    this.columns = columns;
    this.events = events;
    this.reading.next();
  }

  take(bytes: Uint8Array): void {
    for (const byte of bytes) this.reading.next(byte);
  }

  private *read(): Reading {
    for (;;) {
      const byte = yield;
      if (byte === ESC) yield* this.escCommand(String.fromCharCode(yield));
      else if (byte === GS) yield* this.gsCommand(String.fromCharCode(yield));
      else if (byte === DLE) yield* this.statusRequest();
      else if (byte === LINE_FEED) this.feed();
      else if (byte >= SPACE) this.type(this.characterOf(byte));
    }
  }

  private *escCommand(name: string): Reading {
    if (name === '@') this.reset();
    else if (name === 'a') this.align = ALIGNMENTS[(yield) & 3] ?? 'left';
    else if (name === 'E') this.style = { ...this.style, bold: ((yield) & 1) === 1 };
    else if (name === 't') this.table = yield;
    else if (name === 'd') for (let left = yield; left > 0; left--) this.feed();
    else if (name === 'p') yield* this.drawerPulse();
    else this.type(`<ESC ${name}>`);
  }

  private *gsCommand(name: string): Reading {
    if (name === '!') {
      const size = yield;
      this.style = { ...this.style, width: (size >> 4) + 1, height: (size & 0x0f) + 1 };
    } else if (name === 'B') this.style = { ...this.style, invert: ((yield) & 1) === 1 };
    else if (name === 'v') yield* this.picture();
    else if (name === 'V') {
      const feedsFirst = (yield) >= 65;
      if (feedsFirst) yield;
      this.cut();
    } else this.type(`<GS ${name}>`);
  }

  private *statusRequest(): Reading {
    yield* this.bytes(2);
    this.events.onStatusRequest();
  }

  private *drawerPulse(): Reading {
    yield* this.bytes(3);
    this.events.onDrawerPulse();
  }

  private *picture(): Reading {
    const header = yield* this.bytes(6);
    const [rowBytes, height] = [header.readUInt16LE(2), header.readUInt16LE(4)];
    const dots = (yield* this.bytes(rowBytes * height)).toString('base64');
    this.lines.push({ kind: 'picture', align: this.align, width: rowBytes * 8, height, dots });
  }

  private *bytes(count: number): Reading<Buffer> {
    const bytes: number[] = [];
    while (bytes.length < count) bytes.push(yield);
    return Buffer.from(bytes);
  }

  private characterOf(byte: number): string {
    if (byte < 0x80) return String.fromCharCode(byte);
    const page = CODE_PAGES.find(({ table }) => table === this.table);
    return page ? iconv.decode(Buffer.of(byte), page.encoding) : '\ufffd';
  }

  private type(text: string): void {
    const { style } = this;
    if (this.used + style.width > this.columns) this.feed();
    this.used += style.width * text.length;
    const last = this.spans.at(-1);
    const continues =
      last?.bold === style.bold &&
      last.invert === style.invert &&
      last.width === style.width &&
      last.height === style.height;
    if (continues) last.text += text;
    else this.spans.push({ ...style, text });
  }

  private feed(): void {
    this.lines.push({ kind: 'text', align: this.align, spans: this.spans });
    this.spans = [];
    this.used = 0;
  }

  private cut(): void {
    if (this.spans.length > 0) this.feed();
    const { columns, lines } = this;
    this.lines = [];
    this.events.onCut({ columns, lines });
  }

  private reset(): void {
    this.style = PLAIN;
    this.align = 'left';
    this.table = 0;
  }
}
