// The bundler turns these files into strings.
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "*.txt" {
  const text: string;
  export default text;
}
declare module "*.py" {
  const text: string;
  export default text;
}

// A script with parts gets this module from loader.ts.
declare module "n-queens:loader" {
  /**
   * Asks again for the parts that are on their way, and looks whether the site has been redeployed.
   * If it has, this gives a function that runs the newer script and returns its exports.
   */
  export function retry<Exports>(): Promise<(() => Exports) | undefined>;
}
