import type { ReactNode } from "react";
import { formatPhone } from "~/lib/text/phone";

export function PhoneLink({ phone }: { phone: string }): ReactNode {
  return <a href={`tel:${phone.replace(" ext ", ";ext=")}`}>{formatPhone(phone)}</a>;
}
