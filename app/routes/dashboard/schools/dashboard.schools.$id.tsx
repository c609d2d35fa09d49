import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { forCompany } from "~/features/encounters/requests/find-requests.server";
import { RequestPage } from "~/features/encounters/requests/request-page";
import { requireMember } from "~/http/guards.server";
import { requestActions, requireRequest } from "~/screens/encounters/request-route.server";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "A request from a school" });

export async function loader(args: LoaderFunctionArgs) {
  return { request: await requireRequest(forCompany(await requireMember(args)), args) };
}

export const action = requestActions(requireMember, forCompany);

export default function SchoolRequest(): ReactNode {
  const { request } = useLoaderData<typeof loader>();
  return <RequestPage request={request} back={{ to: "/dashboard/schools", label: "Schools" }} />;
}
