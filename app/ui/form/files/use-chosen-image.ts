import { type RefObject, useEffect, useState } from "react";
import { useRootData } from "~/ui/root-data";
import { shrinkImage } from "./shrink-image";

export interface ChosenImage {
  previewUrl: string;
  size: number;
  stage: "shrinking" | "uploading" | "ready";
  percent?: number;
  /** Stands for the file, once it has gone straight to UploadThing. */
  ticket?: string;
}

function replaceFile(input: HTMLInputElement | null, file: File): void {
  const transfer = new DataTransfer();
  transfer.items.add(file);
  if (input) input.files = transfer.files;
}

/**
 * Previews, shrinks and, where the site can, uploads the file that was chosen. The input holds a
 * file throughout, so the form can be sent at any moment, and if a step fails the
 * picture simply travels with the form.
 */
export function useChosenImage(
  input: RefObject<HTMLInputElement>,
  original: File | undefined,
): ChosenImage | undefined {
  const direct = useRootData()?.directUploads ?? false;
  const [chosen, setChosen] = useState<ChosenImage & { original: File }>();

  useEffect(() => {
    if (!original) return;
    const previewUrl = URL.createObjectURL(original);
    const replaced = new AbortController();
    const { signal } = replaced;

    const prepare = async (): Promise<void> => {
      let file = original;
      const report = (progress: Omit<ChosenImage, "previewUrl" | "size">): void => {
        if (!signal.aborted) setChosen({ ...progress, original, previewUrl, size: file.size });
      };
      report({ stage: "shrinking" });
      file = await shrinkImage(original);
      if (signal.aborted) return;
      replaceFile(input.current, file);
      if (!direct) return report({ stage: "ready" });

      const onProgress = (percent: number): void => report({ stage: "uploading", percent });
      onProgress(0);
      const ticket = await import("./upload-directly.client")
        .then(({ uploadDirectly }) => uploadDirectly(file, signal, onProgress))
        .catch(() => undefined);
      report({ stage: "ready", ticket });
    };

    void prepare();
    return () => {
      replaced.abort();
      URL.revokeObjectURL(previewUrl);
    };
  }, [direct, input, original]);

  return chosen?.original === original ? chosen : undefined;
}
