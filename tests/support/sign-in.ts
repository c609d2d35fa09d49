import { waitForMail } from "./mailbox";
import type { Page } from "./page";
import type { Person } from "./person";

/** Sends the login form, and gives the email that it causes. */
export async function askToSignIn(person: Person, email: string, from = "/login") {
  const answer = await (await person.get(from)).submit({ email });
  if (answer.status !== 200) throw new Error(`Login answered ${answer.status}: ${answer.text}`);
  return waitForMail(email.trim().toLowerCase(), "Sign in");
}

/** Opens the newest sign-in link for the address, and presses Confirm. */
export async function confirmLink(person: Person, email: string): Promise<Page> {
  const { link } = await waitForMail(email, "Sign in");
  return (await person.get(link)).submit({}, { button: "Confirm" });
}
