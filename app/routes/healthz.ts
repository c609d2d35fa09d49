import { securityHeaders } from "~/http/security-headers.server";
import { databaseIsUp } from "~/platform/db.server";

export async function loader(): Promise<Response> {
  const up = await databaseIsUp();
  return Response.json(
    { status: up ? "ok" : "failing", database: up ? "up" : "down" },
    { status: up ? 200 : 503, headers: { ...securityHeaders(), "Cache-Control": "no-store" } },
  );
}
