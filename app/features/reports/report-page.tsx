import type { ReactNode } from "react";
import type { Href } from "~/lib/href";
import { Helplines } from "~/ui/content/helplines";
import { PageHeader } from "~/ui/layout/page-header";

interface ReportPageProps {
  intro: string;
  backTo?: Href;
  children: ReactNode;
}

/** Help comes first, because a report may not be read for some hours. */
export function ReportPage({ intro, backTo, children }: ReportPageProps): ReactNode {
  return (
    <div className="container-narrow page stack">
      <PageHeader intro={intro} back={backTo && { to: backTo, label: "Go back" }} />
      <section className="card stack-small">
        <h2>If you need help now</h2>
        <Helplines />
      </section>
      {children}
    </div>
  );
}
