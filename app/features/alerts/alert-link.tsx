import type { ReactNode } from "react";
import { filtersOf, type JobSearch, jobSearchPath } from "~/features/jobs/search/job-search";
import { ButtonLink } from "~/ui/links/link";

export function AlertLink({ search }: { search: JobSearch }): ReactNode {
  return (
    <ButtonLink
      to={jobSearchPath(filtersOf(search), "/account/alerts/new")}
      variant="quiet"
      rel="nofollow"
      small
      icon="bell"
    >
      Get alerts
    </ButtonLink>
  );
}
