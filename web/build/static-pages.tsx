import { renderToString } from "preact-render-to-string";
import { AboutPage } from "../src/pages/about";
import { RulesPage } from "../src/pages/rules/page";
import { LANGUAGES, loadLanguage, t } from "../src/settings/language";
import { prose } from "../src/settings/prose";

const PAGES = [
  ["rules", RulesPage],
  ["about", AboutPage],
] as const;

interface StaticPage {
  tag: string;
  name: string;
  head: string;
  body: string;
}

/** In each language, from the components that the browser runs. */
export const staticPages: StaticPage[] = [];
// Here, because nothing can be imported once this module has run.
for (const tag of LANGUAGES) {
  await loadLanguage(tag);
  staticPages.push(...inLanguage(tag));
}

function inLanguage(tag: string): StaticPage[] {
  const { nav } = t().shell;
  return PAGES.map(([name, Page]) => {
    const { title, lead } = prose()[name];
    const description = lead.replace(/\[(.+?)\]\(.+?\)/g, "$1");
    const head = (
      <>
        <title>{`${title} · Hex`}</title>
        <meta name="description" content={description} />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
      </>
    );
    const body = (
      <>
        <Page />
        <nav class="centred">
          <a href="/">{nav.play}</a>
          <a href="/rules">{nav.rules}</a>
          <a href="/about">{nav.about}</a>
        </nav>
      </>
    );
    return { tag, name, head: renderToString(head), body: renderToString(body) };
  });
}
