/** Sends a form whose answer is only a cookie. It arrives even if the person moves on at once. */
export function sendInBackground(event: SubmitEvent): void {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  const body = new URLSearchParams();
  for (const [name, value] of new FormData(form)) body.append(name, value as string);
  const button = event.submitter;
  if (button instanceof HTMLButtonElement) body.append(button.name, button.value);
  fetch(form.action, { method: "POST", body, redirect: "manual", keepalive: true }).catch(
    reportError,
  );
}
