interface Mail {
  subject: string;
  text: string;
}

export function press(name: string): void {
  cy.contains("main button:visible", name).click();
}

export function follow(name: string): void {
  cy.contains("main a:visible", name).click();
}

export function fill(field: string, text: string): void {
  cy.get(`main [name=${field}]`).clear();
  cy.get(`main [name=${field}]`).type(text);
}

export function expectToSee(words: string): void {
  cy.get("body").should("contain.text", words);
}

/** Waits for a signed-in page and for React, which could otherwise redraw it under a click. */
export function arriveAt(path: RegExp): void {
  cy.location("pathname").should("match", path);
  cy.get("main").should((main) => {
    expect(Object.keys(main[0]).join()).to.contain("__reactFiber");
  });
}

/** The newest such message in the demo's mailbox, once it has arrived. */
export function mailTo(address: string, subject: string, tries = 20): Cypress.Chainable<string> {
  return cy.request<Mail[]>(`/dev/mail.json?to=${address}`).then(({ body }) => {
    const mail = body.find((message) => message.subject.includes(subject));
    if (mail) return cy.wrap(mail.text);
    if (tries === 0) throw new Error(`${address} has no mail about "${subject}"`);
    cy.wait(250);
    return mailTo(address, subject, tries - 1);
  });
}

/** From the login page. An address can ask for only one link a minute. */
export function signInAs(address: string): void {
  cy.location("pathname").should("eq", "/login");
  fill("email", address);
  press("Send Magic Link");
  expectToSee("Magic link sent!");
  mailTo(address, "Sign in").then((text) => {
    const link = /http\S+\/auth\/verify\S+/.exec(text);
    if (!link) throw new Error("The sign-in email has no link");
    cy.visit(link[0]);
  });
  press("Confirm");
}
