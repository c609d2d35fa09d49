import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { forSchool } from "~/features/encounters/requests/find-requests.server";
import { RequestPage } from "~/features/encounters/requests/request-page";
import { requireStaff } from "~/http/guards.server";
import { requestActions, requireRequest } from "~/screens/encounters/request-route.server";
import { page } from "~/ui/layout/page";

export const handle = page({ title: "Your request" });

export async function loader(args: LoaderFunctionArgs) {
  return { request: await requireRequest(forSchool(await requireStaff(args)), args) };
}

export const action = requestActions(requireStaff, forSchool);

export default function OwnRequest(): ReactNode {
  const { request } = useLoaderData<typeof loader>();
  return (
    <RequestPage request={request} back={{ to: "/school/encounters", label: "Talks and visits" }} />
  );
}
