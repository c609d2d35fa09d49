// The most that Express can serve on this machine. Every rate is given as a share of it.
import express from "express";

const body = Buffer.from("baseline ".repeat(683));
express()
  .get("/", (_request, response) => void response.send(body))
  .listen(Number(process.env.PORT), "127.0.0.1");
