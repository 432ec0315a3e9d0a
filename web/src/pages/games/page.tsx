import "../../styles/library.css";
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { type Filters, queryOf } from "../../archive/filters";
import { archiveTexts } from "../../archive/texts";
import { useTitle } from "../../shell/page";
import { Results } from "./results";
import { SearchForm } from "./search-form";

export function GamesPage(): VNode {
  const [words, location] = [archiveTexts().search, useLocation()];
  useTitle(words.title);
  const filters: Filters = location.query;
  const query = queryOf(filters);
  return (
    <main class="column library">
      <h1>{words.title}</h1>
      <SearchForm
        filters={filters}
        onSearch={(next) => next !== query && location.route(next ? `/games?${next}` : "/games")}
      />
      <Results key={query} query={query} />
    </main>
  );
}
