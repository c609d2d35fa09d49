import type { ReactNode } from "react";
import { isChild } from "~/features/accounts/account";
import { href } from "~/lib/href";
import { Badge } from "~/ui/content/badge";
import { Table } from "~/ui/content/table";
import { ActionButton } from "~/ui/form/submit";
import { ButtonLink } from "~/ui/links/link";
import type { SuggestedJoiner } from "./match-pupil.server";

/** It leaves out adults, and two accounts with one name, for staff to look at. */
export function MatchAllButton({ joiners }: { joiners: SuggestedJoiner[] }): ReactNode {
  const clear = joiners.filter(
    ({ namesake, ageBand }) =>
      namesake &&
      isChild({ ageBand }) &&
      joiners.filter((other) => other.namesake?.id === namesake.id).length === 1,
  );
  if (clear.length < 2) return null;
  const matches = clear.map(({ id, namesake }) => `${id}:${namesake?.id}`).join(" ");
  return (
    <ActionButton id="matchAll" values={{ matches }} variant="secondary">
      {`Match these ${clear.length} by name`}
    </ActionButton>
  );
}

export function JoinerTable({ joiners }: { joiners: SuggestedJoiner[] }): ReactNode {
  return (
    <Table
      caption="Accounts to match to your roll"
      rows={joiners}
      columns={[
        {
          header: "Account",
          cell: ({ name, email, ageBand }) => (
            <>
              {name} {ageBand === "adult" && <Badge tone="warning">Says 18 or over</Badge>}
              <div className="quiet small">{email}</div>
            </>
          ),
        },
        { header: "Group", cell: ({ group }) => group },
        {
          header: "Actions",
          hideHeader: true,
          cell: ({ id, name, namesake }) => (
            <div className="cluster">
              {namesake && (
                <ActionButton id={`match:${id}`} values={{ id, pupilId: namesake.id }} small>
                  {`This is ${namesake.label}`}
                </ActionButton>
              )}
              <ButtonLink to={href("/school/groups/match/:id", id)} variant="secondary" small>
                {namesake ? "Somebody else" : "Match"}
                <span className="visually-hidden">: {name}</span>
              </ButtonLink>
              <ActionButton id={`refuse:${id}`} values={{ id }} variant="quiet" small>
                Turn away<span className="visually-hidden">: {name}</span>
              </ActionButton>
            </div>
          ),
        },
      ]}
    />
  );
}
