// The element's complaints are for programmers, and begin with the name of an attribute. These are for beside a field.

export const BAD_ADDRESSES =
  'Give the addresses of picture files, one to a line, such as https://example.com/2.png. For files on your device, use the button above.';

const OWN_WORDS: Record<string, string> = {
  'tile-images': BAD_ADDRESSES,
  messages:
    'Write your texts as in {"win": "Well done!"}, with double quotes around each name and each text.',
};

export function inPlainWords(name: string, complaint: string): string {
  const sentence = complaint.replace(/^[\w-]+ cannot be "([^]*?)": it takes /, '“$1” won’t do. This takes ');
  return OWN_WORDS[name] ?? `${sentence[0].toUpperCase()}${sentence.slice(1)}.`;
}
