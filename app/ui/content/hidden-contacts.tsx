import type { ReactNode } from "react";
import { Callout } from "./callout";

const reasons = {
  company:
    "To keep you safe, all talk stays on this site, where your parent or teacher gets a copy.",
  pupil:
    "They are school age, so all talk stays on this site, where their parent or teacher gets a copy.",
};

interface HiddenContactsProps {
  from: keyof typeof reasons;
  hidden: string[] | undefined;
}

/** For a writer, who sees their own words whole, and would not otherwise know. */
export function HiddenContacts({ from, hidden }: HiddenContactsProps): ReactNode {
  if (!hidden?.length) return null;
  return (
    <Callout title={`Hidden from the ${from}`}>
      <p>{`${reasons[from]} The ${from} sees “[hidden]” in place of:`}</p>
      <div className="prose">
        <ul>
          {[...new Set(hidden)].map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      </div>
    </Callout>
  );
}
