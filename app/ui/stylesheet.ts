// Root imports this, and nothing else imports CSS, so the build makes one stylesheet. A glob's
// imports are hoisted in the order written, and the order of the layers has to come first.
import.meta.glob("./styles/layers.css", { eager: true });
import.meta.glob(["./**/*.css", "../{features,screens}/**/*.css", "!./styles/layers.css"], {
  eager: true,
});
