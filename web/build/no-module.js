// Replaces xz-decompress's import of Node's streams, which it uses only where there are no others.
export {};
