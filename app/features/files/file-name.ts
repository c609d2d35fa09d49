const maxStemLength = 80;
const knownExtension =
  /\.(?:pdf|docx?|rtf|odt|txt|[ct]sv|xlsx?|jpe?g|png|webp|gif|avif|tiff?|heic)$/i;

/** A name that is safe to show and to save on any system, ending in what the file really is. */
export function safeFileName(given: string, extension: string, fallback: string): string {
  const stem = (given.split(/[/\\]/).at(-1) ?? "")
    .normalize()
    .trim()
    .replace(knownExtension, "")
    // Invisible characters can make a name read backwards, and dots can fake an extension.
    .replace(/\p{C}/gu, "")
    .replace(/[\s.<>:"|?*]+/g, " ");
  const short = [...stem.trim()].slice(0, maxStemLength).join("").trim();
  return `${short || fallback}.${extension}`;
}
