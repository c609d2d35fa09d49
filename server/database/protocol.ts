// The little of PostgreSQL's wire protocol that the socket front has to understand.
// https://www.postgresql.org/docs/current/protocol-message-formats.html

function message(type: string, body: string): Buffer {
  const bytes = Buffer.from(`${type}\0\0\0\0${body}`, "latin1");
  bytes.writeInt32BE(bytes.length - 1, 1);
  return bytes;
}

export const noEncryption = Buffer.from("N");
export const welcome = Buffer.concat([message("R", "\0\0\0\0"), message("Z", "I")]);
export const sync = message("S", "");
export const rollback = message("Q", "ROLLBACK\0");

export function typeOf(bytes: Buffer): string {
  return bytes.toString("latin1", 0, 1);
}

export function asksForEncryption(opening: Buffer): boolean {
  return opening.readInt32BE(4) === 80877103;
}

/** Query, Sync and Flush are the messages after which a client waits for an answer. */
export function awaitsAnswer(bytes: Buffer): boolean {
  return "QSH".includes(typeOf(bytes));
}

/** For a Parse that names its statement, the message that forgets any statement of that name. */
export function closeStatementOf(bytes: Buffer): Buffer | undefined {
  if (typeOf(bytes) !== "P" || bytes[5] === 0) return undefined;
  return message("C", `S${bytes.toString("latin1", 5, bytes.indexOf(0, 5))}\0`);
}

/** Whether an answer ends with ReadyForQuery, outside any transaction. */
export function endsIdle(answer: Uint8Array): boolean {
  return message("Z", "I").equals(answer.subarray(-6));
}

/** Cuts a client's bytes into whole messages. Those that open a connection have no type byte. */
export async function* messagesFrom(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let buffered = Buffer.alloc(0);
  let lengthAt = 0;
  for await (const chunk of chunks) {
    buffered = Buffer.concat([buffered, chunk]);
    while (buffered.length >= lengthAt + 4) {
      const end = lengthAt + buffered.readInt32BE(lengthAt);
      if (end < lengthAt + 4) throw new Error("The client does not speak PostgreSQL's protocol.");
      if (buffered.length < end) break;
      const whole = buffered.subarray(0, end);
      buffered = buffered.subarray(end);
      if (lengthAt === 0 && !asksForEncryption(whole)) lengthAt = 1;
      yield whole;
    }
  }
}
