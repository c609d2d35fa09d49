import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { cvFonts, tidyForPrint } from "./cv-font.server";

// Lengths are in points.
const margin = 56;
const gutter = 24;
const indent = 12;
const lineGap = 1;

const [ink, quiet, sea, rule] = ["#10243a", "#4a5b6c", "#0b6473", "#c9d2da"];

const styles = {
  title: { font: "bold", size: 28, colour: ink },
  heading: { font: "bold", size: 13, colour: sea },
  strong: { font: "bold", size: 11, colour: ink },
  body: { font: "regular", size: 11, colour: ink },
  quiet: { font: "regular", size: 11, colour: quiet },
  footer: { font: "regular", size: 9, colour: quiet },
};

type Style = keyof typeof styles;

/** Sets text down A4 pages, in reading order, so that it can be selected and read by machine. */
export class Typesetter {
  private readonly pdf: PDFKit.PDFDocument;
  private readonly width: number;

  constructor(title: string) {
    const { regular, bold } = cvFonts();
    this.pdf = new PDFDocument({
      size: "A4",
      margins: { top: margin, left: margin, right: margin, bottom: margin + 8 },
      bufferPages: true,
      lang: "en-GB",
      displayTitle: true,
      info: { Title: title },
    });
    this.pdf.registerFont("regular", regular).registerFont("bold", bold);
    this.width = this.pdf.page.width - 2 * margin;
  }

  /** Flows on to further pages if it must. */
  text(text: string | null, style: Style = "body"): void {
    if (text) this.write(text, style, margin, this.width);
  }

  gap(height: number): void {
    this.pdf.y += height;
  }

  /** A heading is never left alone at the foot of a page. */
  heading(text: string): void {
    this.gap(16);
    this.makeRoom(90);
    this.text(text, "heading");
    const y = this.pdf.y + 1;
    this.pdf
      .moveTo(margin, y)
      .lineTo(margin + this.width, y)
      .lineWidth(0.75)
      .stroke(rule);
    this.gap(7);
  }

  /** A bold line, with its dates against the right margin. */
  entry(title: string, dates: string | null): void {
    this.makeRoom(60);
    const datesWidth = dates
      ? Math.min(this.use("quiet").widthOfString(dates) + 2, this.width / 2)
      : 0;
    this.sideBySide([
      () => this.write(title, "strong", margin, this.width - datesWidth - gutter),
      () => dates && this.write(dates, "quiet", margin + this.width - datesWidth, datesWidth),
    ]);
  }

  /** Short items, bulleted in two columns. */
  list(items: string[]): void {
    const columnWidth = (this.width - gutter) / 2;
    const width = columnWidth - indent;
    for (let first = 0; first < items.length; first += 2) {
      const pair = items.slice(first, first + 2);
      const heights = pair.map((item) => this.use("body").heightOfString(item, { width, lineGap }));
      this.makeRoom(Math.max(...heights));
      this.sideBySide(
        pair.map((item, column) => () => {
          const x = margin + column * (columnWidth + gutter);
          this.pdf.circle(x + 2, this.pdf.y + 8.2, 1.5).fill(sea);
          this.write(item, "body", x + indent, width);
        }),
      );
    }
  }

  /** Numbers the pages, if there are several, in case they come apart. */
  finish(footer: string): Promise<Buffer> {
    const { count } = this.pdf.bufferedPageRange();
    for (let page = 0; count > 1 && page < count; page++) {
      this.pdf.switchToPage(page);
      // Otherwise writing in the margin would start another page.
      this.pdf.page.margins.bottom = 0;
      this.pdf.y = this.pdf.page.height - margin + 8;
      this.text(`${footer} · Page ${page + 1} of ${count}`, "footer");
    }
    this.pdf.end();
    return buffer(this.pdf);
  }

  private use(style: Style): PDFKit.PDFDocument {
    const { font, size, colour } = styles[style];
    return this.pdf.font(font).fontSize(size).fillColor(colour);
  }

  private write(text: string, style: Style, x: number, width: number): void {
    const tidy = tidyForPrint(text).replace(/\n\s*\n/g, "\n\n");
    this.use(style).text(tidy, x, this.pdf.y, { width, lineGap });
  }

  private makeRoom(height: number): void {
    if (this.pdf.y + height > this.pdf.page.maxY()) this.pdf.addPage();
  }

  /** Starts each cell on the same line, and carries on below the tallest. */
  private sideBySide(cells: (() => unknown)[]): void {
    const top = this.pdf.y;
    const bottoms = cells.map((draw) => {
      this.pdf.y = top;
      draw();
      return this.pdf.y;
    });
    this.pdf.y = Math.max(...bottoms);
  }
}
