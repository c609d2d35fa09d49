import type { ReactNode } from "react";

/** Text that somebody typed, with its paragraphs and line breaks. It is never read as markup. */
export function Paragraphs({ text }: { text: string | null | undefined }): ReactNode {
  if (!text?.trim()) return null;
  const paragraphs = text
    .replace(/\r\n?/g, "\n")
    .trim()
    .split(/\n\s*\n/);
  return (
    <div className="prose paragraphs">
      {paragraphs.map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </div>
  );
}
