declare module "*.wasm" {
  const url: string;
  export default url;
}

declare module "*.ini" {
  const text: string;
  export default text;
}
