import type { ReactNode } from "react";
import { ReportPage } from "~/features/reports/report-page";
import { page } from "~/ui/layout/page";
import { Link } from "~/ui/links/link";
import { MailLink } from "~/ui/links/mail-link";
import { useOperator } from "~/ui/root-data";

export const handle = page({
  title: "Report a problem",
  description: "How to tell us about something on this site that is unsafe, unkind or untrue.",
});

export default function HowToReport(): ReactNode {
  const { safeguardingEmail } = useOperator();
  return (
    <ReportPage intro="Tell us if something here seems unsafe, unkind or untrue. You will not be in trouble.">
      <section className="card stack-small">
        <h2>How to tell us</h2>
        <p>
          Every company, job and story has a Report link at the end, and so does each message that
          you are sent. You do not need an account.
        </p>
        <p>
          For anything else, use the <Link to="/contact">contact form</Link> or email{" "}
          <MailLink address={safeguardingEmail} />.
        </p>
      </section>
    </ReportPage>
  );
}
