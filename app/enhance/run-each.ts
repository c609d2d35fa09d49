export type Enhancement = () => unknown;

/** Each fails alone: the page already works without any of them. */
export function runEach(enhancements: Enhancement[]): void {
  for (const enhance of enhancements) {
    try {
      enhance();
    } catch (error) {
      reportError(error);
    }
  }
}
