import { Fragment, type ReactNode } from "react";
import { descriptionBlocks } from "./job-description";

export function JobDescription({ text }: { text: string }): ReactNode {
  return descriptionBlocks(text).map(({ kind, lines }, block) =>
    kind === "list" ? (
      <ul key={block}>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    ) : (
      <p key={block}>
        {lines.map((line, index) => (
          <Fragment key={index}>
            {index > 0 && <br />}
            {line}
          </Fragment>
        ))}
      </p>
    ),
  );
}
