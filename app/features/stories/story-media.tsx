import type { ReactNode } from "react";
import { imageUrl } from "~/lib/image";
import { Icon } from "~/ui/pictures/icon";
import { Picture } from "~/ui/pictures/picture";
import { linkToShow, type MediaChoice, showPictureLabel } from "./media";
import type { GalleryPicture, ShownStory } from "./story";

type StoryMedia = Pick<ShownStory, "title" | "video" | "gallery" | "media">;

export function StoryVideo({ video, title, media }: StoryMedia): ReactNode {
  if (!video) return null;
  if (media.video) {
    return (
      <iframe
        id="video"
        className="cover"
        src={video.embedUrl}
        title={`Video: ${title}`}
        allow="encrypted-media; fullscreen; picture-in-picture"
        sandbox="allow-scripts allow-same-origin allow-popups allow-presentation"
        // YouTube will not play for a page that hides which site it is on.
        referrerPolicy="strict-origin"
      />
    );
  }
  return (
    <a
      id="video"
      className="held-media cover"
      href={linkToShow("video", media, "video")}
      rel="nofollow"
    >
      <span className="icon-tile">
        <Icon name="play" />
      </span>
      <strong>Show video</strong>
      <small>{`It comes from ${video.host}, which may set its own cookies.`}</small>
    </a>
  );
}

export function Gallery({ gallery, media }: StoryMedia): ReactNode {
  return (
    <section id="gallery" className="stack">
      <h2>Gallery</h2>
      <ul className="grid story-gallery">
        {gallery.map((picture, index) => (
          <li key={index}>
            <GalleryItem
              picture={picture}
              alt={picture.alt || `Picture ${index + 1}`}
              media={media}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function GalleryItem({
  picture,
  alt,
  media,
}: {
  picture: GalleryPicture;
  alt: string;
  media: MediaChoice;
}): ReactNode {
  if ("image" in picture) {
    return (
      <a href={imageUrl(picture.image, 1600)}>
        <Picture
          className="cover"
          image={picture.image}
          alt={alt}
          sizes="(min-width: 44rem) 21rem, 90vw"
        />
      </a>
    );
  }
  if (media.pictures) {
    return (
      <img
        className="cover"
        src={picture.url}
        alt={alt}
        loading="lazy"
        referrerPolicy="no-referrer"
      />
    );
  }
  return (
    <a className="held-media cover" href={linkToShow("pictures", media, "gallery")} rel="nofollow">
      {showPictureLabel(picture.url, picture.alt)}
    </a>
  );
}
