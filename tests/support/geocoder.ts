import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished, vi } from "vitest";

/** A local stand-in for a geocoder. It gives `answer` to every request, or hangs if there is none. */
export async function startGeocoder(answer?: { status?: number; body?: unknown }) {
  const service = { url: "", asked: [] as URL[], answer };
  const server = createServer((request, response) => {
    service.asked.push(new URL(request.url ?? "", service.url));
    if (!service.answer) return;
    const { status = 200, body = "" } = service.answer;
    response.writeHead(status).end(typeof body === "string" ? body : JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  service.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return service;
}

/** The same, in the place of Mapbox's own address. */
export async function startMapbox(answer: Parameters<typeof startGeocoder>[0]) {
  const service = await startGeocoder(answer);
  const send = fetch;
  const spy = vi
    .spyOn(globalThis, "fetch")
    .mockImplementation((url, init) =>
      send(String(url).replace("https://api.mapbox.com", service.url), init),
    );
  onTestFinished(() => spy.mockRestore());
  return service;
}
