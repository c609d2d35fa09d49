import type { ReactNode } from "react";
import type { ReportSubject } from "~/generated/prisma/enums";
import { href } from "~/lib/href";
import { Icon } from "../pictures/icon";

interface ReportLinkProps {
  subject: ReportSubject;
  id: string;
}

export function ReportLink({ subject, id }: ReportLinkProps): ReactNode {
  return (
    <a className="back-link small" href={href("/report/:subject/:id", subject, id)} rel="nofollow">
      <Icon name="flag" />
      {`Report this ${subject}`}
    </a>
  );
}
