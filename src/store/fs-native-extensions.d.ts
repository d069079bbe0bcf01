// The package stays at 1.5.0, which ships no types: 1.6.0 crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file, unless another descriptor holds one. */
  export function tryLock(fd: number): boolean;
}
