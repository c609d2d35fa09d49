import { Fragment, type ReactNode } from "react";
import { textBlocks } from "~/lib/text/text-blocks";
import { parseWebAddress } from "~/lib/text/web-address";

interface TypedTextProps {
  text: string;
  /** Makes web addresses into links. Not for messages, or anything else addressed to a child. */
  links?: boolean;
}

/** It may hold a pair of brackets, and does not end in punctuation. */
const webAddress =
  /((?<![\w@./])(?:https?:\/\/|www\.)(?:[^\s<>"()]|\([^\s<>"()]*\))+(?<!['’”.,;:!?\]]))/i;

function withLinks(line: string): ReactNode {
  return line.split(webAddress).map((part, index) => {
    const href = index % 2 === 1 && parseWebAddress(part);
    return href ? (
      <a key={index} href={href} rel="nofollow ugc noopener">
        {part}
      </a>
    ) : (
      part
    );
  });
}

/** The paragraphs and lists of text that somebody typed. It is never read as markup. */
export function TypedText({ text, links }: TypedTextProps): ReactNode {
  const show = (line: string): ReactNode => (links ? withLinks(line) : line);
  return textBlocks(text).map(({ kind, lines }, block) =>
    kind === "list" ? (
      <ul key={block}>
        {lines.map((line, index) => (
          <li key={index}>{show(line)}</li>
        ))}
      </ul>
    ) : (
      <p key={block}>
        {lines.map((line, index) => (
          <Fragment key={index}>
            {index > 0 && <br />}
            {show(line)}
          </Fragment>
        ))}
      </p>
    ),
  );
}

export function Paragraphs({
  text,
  links,
}: {
  text: string | null | undefined;
  links?: boolean;
}): ReactNode {
  if (!text?.trim()) return null;
  return (
    <div className="prose paragraphs">
      <TypedText text={text} links={links} />
    </div>
  );
}
