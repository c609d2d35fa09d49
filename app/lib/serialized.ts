/** A value as a component receives it: a loader's dates arrive as ISO strings. */
export type Serialized<T> = T extends Date
  ? Date | string
  : T extends object
    ? { [Key in keyof T]: Serialized<T[Key]> }
    : T;
