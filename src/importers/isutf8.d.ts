// The package's own types do not describe how Node imports it.
declare module 'isutf8' {
  export default function isUtf8(bytes: Uint8Array): boolean;
}
