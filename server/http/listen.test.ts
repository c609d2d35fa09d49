import { once } from "node:events";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "./listen";

test("a request that arrives before the app is ready waits, and then has the app's settings", async () => {
  const listener = await listen(0, "127.0.0.1");
  onTestFinished(() => listener.drain(100));
  const headers = { "x-forwarded-for": "203.0.113.9" };
  const answer = fetch(`http://127.0.0.1:${listener.port}`, { headers });
  await once(listener.server, "request");

  const app = express().set("trust proxy", 1);
  listener.answerWith(app.get("/", (request, response) => response.json(request.ip)));

  expect(await (await answer).json()).toBe("203.0.113.9");
});
