import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A real mail server on loopback, which a test can stop, slow down or make refuse. */
export async function startSmtp() {
  let server;
  let port = 0;

  const smtp = {
    url: "",
    /** Each message as parsed, with the envelope's `recipients`. */
    received: [],
    /** A reply code with which to refuse every recipient, or every sender. */
    refuseRecipients: 0,
    refuseSenders: 0,
    /** A whole reply, such as "550 5.1.1 Unknown", for one recipient or else for every message's "DATA". */
    replies: {},
    delayMs: 0,
    connections: 0,
    /** Comes back on the same port after `stop`. */
    async start() {
      server = new SMTPServer({
        disabledCommands: ["AUTH", "STARTTLS"],
        disableReverseLookup: true,
        closeTimeout: 100,
        onMailFrom: ({ address }, _session, done) => done(refusal(smtp.refuseSenders, address)),
        onRcptTo: ({ address }, _session, done) =>
          done(reply(smtp.replies[address]) ?? refusal(smtp.refuseRecipients, address)),
        onData: (stream, { envelope }, done) => receive(stream, envelope).then(done, done),
      });
      // A client that is killed in mid-message is not the server's failure.
      server.on("error", () => undefined);
      server.server.on("connection", () => smtp.connections++);
      await once(server.listen(port, "127.0.0.1"), "listening");
      port = server.server.address().port;
      smtp.url = `smtp://127.0.0.1:${port}`;
    },
    stop: () => new Promise((stopped) => server.close(stopped)),
  };

  async function receive(stream, envelope) {
    const recipients = envelope.rcptTo.map(({ address }) => address);
    const message = await simpleParser(stream);
    await sleep(smtp.delayMs);
    if (smtp.replies.DATA) return reply(smtp.replies.DATA);
    smtp.received.push({ ...message, recipients });
  }

  await smtp.start();
  return smtp;
}

function refusal(responseCode, address) {
  if (!responseCode) return undefined;
  return Object.assign(new Error(`<${address}>: mailbox unavailable`), { responseCode });
}

function reply(line) {
  return line && Object.assign(new Error(line.slice(4)), { responseCode: parseInt(line) });
}
