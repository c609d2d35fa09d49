import type { ReactNode } from "react";
import { guardOnly, requireStaff } from "~/http/guards.server";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { ButtonLink } from "~/ui/links/link";

export const handle = page({ title: "Board" });

export const loader = guardOnly(requireStaff);

export default function Board(): ReactNode {
  return (
    <>
      <PageHeader title="Board" />
      <div className="cluster">
        <ButtonLink to="/placements">Placements that name you</ButtonLink>
      </div>
    </>
  );
}
