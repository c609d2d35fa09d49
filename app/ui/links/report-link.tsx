import type { ReactNode } from "react";
import { Icon } from "../pictures/icon";

interface ReportLinkProps {
  subject: "company" | "job" | "story" | "message";
  id: string;
}

export function ReportLink({ subject, id }: ReportLinkProps): ReactNode {
  return (
    <a className="back-link small" href={`/report/${subject}/${id}`} rel="nofollow">
      <Icon name="flag" />
      {`Report this ${subject}`}
    </a>
  );
}
