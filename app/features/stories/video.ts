import { parseWebAddress } from "~/lib/text/web-address";

export interface Video {
  host: "YouTube" | "Vimeo";
  /** Built from the video's id, so nothing else that was typed reaches the page. */
  embedUrl: string;
}

/** Understands YouTube's watch, share and Shorts links, and Vimeo's. */
export function parseVideo(text: string): Video | undefined {
  const address = parseWebAddress(text);
  if (!address) return undefined;
  const url = new URL(address);
  switch (url.hostname.replace(/^(?:www|m|player)\./, "")) {
    case "youtu.be":
      return youTube(url.pathname.split("/")[1]);
    case "youtube.com":
    case "youtube-nocookie.com":
      return youTube(
        url.pathname === "/watch"
          ? url.searchParams.get("v")
          : /^\/(?:shorts|embed|live)\/([^/]+)/.exec(url.pathname)?.[1],
      );
    case "vimeo.com":
      return vimeo(url);
    default:
      return undefined;
  }
}

function youTube(id: string | null | undefined): Video | undefined {
  if (!id || !/^[\w-]{11}$/.test(id)) return undefined;
  return { host: "YouTube", embedUrl: `https://www.youtube-nocookie.com/embed/${id}` };
}

function vimeo({ pathname, searchParams }: URL): Video | undefined {
  const [, id, keyInPath] =
    /^(?:\/video|\/channels\/[^/]+)?\/(\d+)(?:\/(\w+))?\/?$/.exec(pathname) ?? [];
  if (!id) return undefined;
  // An unlisted video plays only with its key.
  const key = keyInPath ?? searchParams.get("h") ?? "";
  const query = /^[\da-f]+$/.test(key) ? `dnt=1&h=${key}` : "dnt=1";
  return { host: "Vimeo", embedUrl: `https://player.vimeo.com/video/${id}?${query}` };
}
