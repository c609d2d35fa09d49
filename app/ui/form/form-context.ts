import { createContext, useContext } from "react";
import type { UploadedFile } from "~/lib/forms/uploaded-file";

interface FormState {
  /** Whether the form is showing what was last sent, and not its defaults. */
  answered: boolean;
  files: Record<string, UploadedFile>;
  focus?: string;
  /** What the form is sending, while it is on its way. */
  sending: FormData | undefined;
}

export const FormContext = createContext<FormState>({
  answered: false,
  files: {},
  sending: undefined,
});

export function useFormState(): FormState {
  return useContext(FormContext);
}
