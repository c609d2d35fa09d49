import type { ReactNode } from "react";
import { Link } from "~/ui/links/link";
import { type Actor, isChild } from "./account";

type AccountTypeCardProps = Pick<Actor, "accountType" | "ageBand"> & { companyName?: string };

function Choice({ accountType, ageBand, companyName }: AccountTypeCardProps): ReactNode {
  if (companyName) {
    return (
      <p>
        This is a company account, on the team at <Link to="/dashboard">{companyName}</Link>.
      </p>
    );
  }
  if (accountType === "business") {
    return (
      <p>
        This is a company account. Are you looking for work?{" "}
        <Link to="/auth/details?accountType=personal">Make it a personal account</Link>.
      </p>
    );
  }
  if (isChild({ ageBand })) return <p>This is a personal account, for finding work.</p>;
  return (
    <p>
      This is a personal account. Are you an employer?{" "}
      <Link to="/auth/details?accountType=business">Make it a company account</Link>.
    </p>
  );
}

export function AccountTypeCard(props: AccountTypeCardProps): ReactNode {
  return (
    <section className="card stack-small">
      <h2>Account type</h2>
      <Choice {...props} />
    </section>
  );
}
