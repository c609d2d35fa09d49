import "react";

// React 18 passes these attributes through in lower case, but its types do not know them.
declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Must match the merged interface.
  interface HTMLAttributes<T> {
    popover?: "" | "auto" | "manual" | "hint";
    popovertarget?: string;
  }
}
