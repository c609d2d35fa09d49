function openMenus(): HTMLDetailsElement[] {
  return [...document.querySelectorAll<HTMLDetailsElement>("details[data-menu][open]")];
}

/** A menu closes on Escape, when one of its links is followed, and when attention moves away. */
export function closeMenus(): void {
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    for (const menu of openMenus()) {
      menu.open = false;
      menu.querySelector("summary")?.focus();
    }
  });

  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (!(target instanceof Element)) return;
      const followedLink = type === "click" && target.closest("a") !== null;
      for (const menu of openMenus()) {
        if (followedLink || !menu.contains(target)) menu.open = false;
      }
    });
  }
}
