import type { ReactNode } from "react";
import { TextArea } from "~/ui/form/text-area";

export const reasonLimit = 1000;

interface ReasonFieldProps {
  label?: string;
  hint: string;
  optional?: boolean;
}

export function ReasonField({ label = "Reason", ...rest }: ReasonFieldProps): ReactNode {
  return <TextArea name="reason" label={label} rows={3} limit={reasonLimit} {...rest} />;
}
