import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { DeleteAccountCard, DownloadCard } from "~/features/privacy/data-cards";
import { findObstacle } from "~/features/privacy/delete-account.server";
import { requireActor } from "~/http/guards.server";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "Your data" });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  return { obstacle: await findObstacle(actor.id) };
}

export default function OwnData(): ReactNode {
  const { obstacle } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        intro={
          <>
            Take a copy, or delete it all. Our <Link to="/privacy">Privacy Policy</Link> says what
            we keep and why.
          </>
        }
      />
      <DownloadCard />
      <DeleteAccountCard obstacle={obstacle} />
      <Outlet />
    </>
  );
}
