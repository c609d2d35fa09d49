// Loaded only when a picture is chosen on a site that uses UploadThing.
import { generateReactHelpers } from "@uploadthing/react";
import type { FileRoute } from "uploadthing/types";

type Routes = {
  image: FileRoute<{ input: undefined; output: { ticket: string }; errorShape: null }>;
};

const { uploadFiles } = generateReactHelpers<Routes>({ url: "/api/uploadthing" });

/** Sends a picture straight to UploadThing. Gives the ticket that the form sends in its place. */
export async function uploadDirectly(
  file: File,
  signal: AbortSignal,
  onProgress: (percent: number) => void,
): Promise<string | undefined> {
  const [uploaded] = await uploadFiles("image", {
    // A file's name may be a person's, so UploadThing is not told it.
    files: [new File([file], "picture", { type: file.type })],
    signal,
    onUploadProgress: ({ progress }) => onProgress(Math.min(100, Math.round(progress))),
  });
  return uploaded?.serverData?.ticket;
}
