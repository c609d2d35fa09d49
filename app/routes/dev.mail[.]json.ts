import type { LoaderFunctionArgs } from "@remix-run/node";
import { readDemoMailbox } from "~/features/notifications/demo-mailbox.server";

export async function loader({ request }: LoaderFunctionArgs): Promise<Response> {
  const mailbox = await readDemoMailbox(new URL(request.url).searchParams.get("to"));
  if (!mailbox) return new Response("Not found", { status: 404 });
  return Response.json(
    mailbox.map(({ to, subject, text, html }) => ({ to, subject, text, html })),
    { headers: { "Cache-Control": "no-store" } },
  );
}
