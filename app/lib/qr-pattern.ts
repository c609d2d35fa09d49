/** A QR code, ready to draw. */
export interface QrPattern {
  /** Squares along each side, counting the empty margin that scanners need. */
  size: number;
  /** SVG path data for the dark squares, as lines one square thick. */
  path: string;
}
