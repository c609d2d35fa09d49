import type { ReactNode } from "react";
import { findContacts } from "~/lib/text/hide-contacts";
import { Callout } from "./callout";

/** For a pupil, who sees their own words whole, and would not otherwise know. */
export function HiddenFromCompany({ texts }: { texts: (string | null | undefined)[] }): ReactNode {
  const hidden = new Set(texts.flatMap((text) => findContacts(text ?? "")));
  if (hidden.size === 0) return null;
  return (
    <Callout title="Hidden from the company">
      <p>To keep you safe, they see “[hidden]” in place of:</p>
      <div className="prose">
        <ul>
          {[...hidden].map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      </div>
    </Callout>
  );
}
