// What build.js puts into the scripts.

declare const START: {
  core: string;
  app: string;
  troubles: { code: string; words: typeof import("./trouble_words.js").troubleWords }[];
};

declare const SITE: {
  weights: Record<string, string>;
  worker: string;
  logo: string;
  languages: { code: string; name: string; url?: string }[];
};

declare const SHELL: {
  version: string;
  first: { url: string; integrity: string }[];
  later: { url: string; integrity: string }[];
};

declare module "*.svg" {
  const text: string;
  export default text;
}
