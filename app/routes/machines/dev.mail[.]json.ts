import type { LoaderFunctionArgs } from "@remix-run/node";
import { readDemoMailbox } from "~/features/notifications/outbox/demo-mailbox.server";
import { securityHeaders } from "~/http/security-headers.server";

export async function loader({ request }: LoaderFunctionArgs): Promise<Response> {
  const headers = { ...securityHeaders(), "Cache-Control": "no-store" };
  const mailbox = await readDemoMailbox(new URL(request.url).searchParams.get("to"));
  if (!mailbox) return new Response("Not found", { status: 404, headers });
  const messages = mailbox.map(({ id: _id, createdAt: _createdAt, ...message }) => message);
  return Response.json(messages, { headers });
}
