import type { ReactNode } from "react";
import { Callout } from "~/ui/content/callout";
import { PageHeader } from "~/ui/layout/page-header";
import { Link } from "~/ui/links/link";
import { useRootData } from "~/ui/root-data";

interface SignInPageProps {
  title?: string;
  intro?: ReactNode;
  children: ReactNode;
}

/** The narrow frame that signing in and signing up share. */
export function SignInPage({ title, intro, children }: SignInPageProps): ReactNode {
  return (
    <div className="container sign-in-page page stack">
      <PageHeader title={title} intro={intro} />
      {children}
    </div>
  );
}

/** Shown only in the demo, where no mail leaves the machine. */
export function DemoMailbox({ accounts = false }: { accounts?: boolean }): ReactNode {
  if (!useRootData()?.demo) return null;
  return (
    <Callout title="This is a demo">
      {accounts && (
        <p>
          Sign in as <strong>applicant@example.com</strong>, <strong>employer@example.com</strong>,{" "}
          <strong>parent@example.com</strong>, <strong>teacher@example.com</strong> or{" "}
          <strong>admin@example.com</strong>.
        </p>
      )}
      <p>
        Your email will be in the <Link to="/dev/mail">demo mailbox</Link>.
      </p>
    </Callout>
  );
}

/** For somebody with a personal account who is about to join a team. */
export function CompanyAccountWarning(): ReactNode {
  return (
    <Callout tone="warning" title="This makes yours a company account">
      <p>You can still read your past applications, but cannot apply for more jobs.</p>
    </Callout>
  );
}
