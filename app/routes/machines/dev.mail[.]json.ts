import type { LoaderFunctionArgs } from "@remix-run/node";
import { readDemoMailbox } from "~/features/notifications/outbox/demo-mailbox.server";
import { securityHeaders } from "~/http/security-headers.server";
import { queryOf } from "~/lib/href";

export async function loader({ request }: LoaderFunctionArgs): Promise<Response> {
  const headers = { ...securityHeaders(), "Cache-Control": "no-store" };
  const mailbox = await readDemoMailbox(queryOf(request).get("to"));
  if (!mailbox) return new Response("Not found", { status: 404, headers });
  const messages = mailbox.map(({ id: _id, createdAt: _createdAt, ...message }) => message);
  return Response.json(messages, { headers });
}
