import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { NoCompany, SuspendedCompany } from "~/features/companies/no-company";
import { requireBusiness } from "~/http/guards.server";
import { ButtonLink } from "~/ui/link";
import { PageHeader } from "~/ui/page-header";

export async function loader(args: LoaderFunctionArgs) {
  const { membership } = await requireBusiness(args);
  return { membership };
}

export default function Overview(): ReactNode {
  const { membership } = useLoaderData<typeof loader>();
  if (!membership) return <NoCompany />;
  if (membership.companySuspended) return <SuspendedCompany name={membership.companyName} />;
  return (
    <PageHeader title="Company Dashboard">
      <ButtonLink to="/dashboard/jobs/new">Post a job</ButtonLink>
    </PageHeader>
  );
}
