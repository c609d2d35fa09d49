/** A value as a component receives it: a loader's dates arrive as ISO strings. */
export type Wire<T> = T extends Date
  ? Date | string
  : T extends object
    ? { [Key in keyof T]: Wire<T[Key]> }
    : T;
