/** Selects an `ImageRef` from a file relation: `logo: imageFields`. */
export const imageFields = { select: { id: true, width: true, height: true } } as const;
