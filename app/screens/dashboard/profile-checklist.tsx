import type { ReactNode } from "react";
import { itemsStillNeeded } from "~/features/companies/profile/completeness";
import { plural } from "~/lib/text/text";
import { Icon } from "~/ui/pictures/icon";
import { Link } from "~/ui/links/link";
import type { Overview } from "./overview.server";

type ChecklistProps = Pick<Overview, "checklist" | "listedByAdmin" | "review">;

function listingNote({ checklist, listedByAdmin, review }: ChecklistProps): string {
  const needed = listedByAdmin ? 0 : itemsStillNeeded(checklist);
  if (needed > 0) {
    return `Add ${plural(needed, "more item")} to be listed on the Makers Map. Your page and jobs do not have to wait for this.`;
  }
  return review === "approved"
    ? "You are listed on the Makers Map."
    : "That is enough to be listed on the Makers Map, once you are approved.";
}

export function ProfileChecklist(props: ChecklistProps): ReactNode {
  const { checklist } = props;
  const missing = checklist.filter(({ done }) => !done);
  const filled = checklist.filter(({ done }) => done);
  return (
    <section className="card stack-small">
      <h2>{`Your profile: ${filled.length} of ${checklist.length} done`}</h2>
      <p>{listingNote(props)}</p>
      {missing.length > 0 && (
        <ul className="plain-list to-do to-do-columns">
          {[...missing, ...filled].map(({ field, label, done }) => (
            <li key={field} className={done ? "quiet" : undefined}>
              <Icon name={done ? "check" : "plus"} />
              <span className="visually-hidden">{done ? "Done: " : "To do: "}</span>
              {done ? label : <Link to={`/dashboard/profile#profile-${field}`}>{label}</Link>}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
