import { checkHealth } from "~/http/health.server";
import { securityHeaders } from "~/http/security-headers.server";

export async function loader(): Promise<Response> {
  const health = await checkHealth(new Date());
  return Response.json(health, {
    status: health.status === "failing" ? 503 : 200,
    headers: { ...securityHeaders(), "Cache-Control": "no-store" },
  });
}
