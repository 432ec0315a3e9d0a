import { renderToString } from "preact-render-to-string";
import { AboutPage } from "../src/pages/about";
import { RulesPage } from "../src/pages/rules/page";
import { loadLanguage, t } from "../src/settings/language";
import { prose } from "../src/settings/prose";

const PAGES = [
  ["rules", RulesPage],
  ["about", AboutPage],
] as const;

// Here, because nothing can be imported once this module has run.
await loadLanguage("en");

/** In English, from the components that the browser runs. */
export function staticPages(): { name: string; head: string; body: string }[] {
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
    return { name, head: renderToString(head), body: renderToString(body) };
  });
}
