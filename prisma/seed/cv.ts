import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";

export function writeCv(name: string, contact: string, experience: string[]): Promise<Buffer> {
  const pdf = new PDFDocument({ size: "A4", margin: 64, info: { Title: `CV of ${name}` } });
  pdf.font("Helvetica-Bold").fontSize(26).fillColor("#10243a").text(name);
  pdf.font("Helvetica").fontSize(11).text(contact).moveDown(2);
  pdf.font("Helvetica-Bold").fontSize(14).text("Education and experience").moveDown(0.5);
  pdf.font("Helvetica").fontSize(12).list(experience, { bulletRadius: 2, lineGap: 6 }).moveDown(2);
  pdf.fontSize(9).fillColor("#4a5b6c").text("This is a demonstration. The person is fictional.");
  pdf.end();
  return buffer(pdf);
}
