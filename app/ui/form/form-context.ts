import { createContext, useContext } from "react";
import type { FormReply } from "~/lib/forms/form-reply";

interface FormState {
  /** The server's last answer, while the form shows that and not its defaults. */
  reply?: FormReply;
  /** What the form is sending, while it is on its way. */
  sending?: FormData;
}

export const FormContext = createContext<FormState>({});

export function useFormState(): FormState {
  return useContext(FormContext);
}
