// What build.js puts into the scripts.

declare const SITE: {
  core: string;
  weights: Record<string, string>;
  worker: string;
  logo: string;
  languages: {
    code: string;
    name: string;
    url?: string;
    troubles: typeof import("./trouble_words.js").troubleWords;
  }[];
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
