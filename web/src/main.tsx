import "./styles/index.css";
import { render } from "preact";
import { reportLostSeek } from "./lobby/seeks";
import { connection } from "./net/session";
import { keepSubscribed } from "./offline/push";
import { keepUpToDate } from "./offline/updates";
import { applySettings } from "./settings/apply";
import { App, fetchOfflinePages } from "./shell/app";
import { enforceHolds } from "./shell/hold";
import { allowSound } from "./shell/sound";

void applySettings().then(() => {
  const root = document.getElementById("app") ?? document.body;
  // It may hold the page's text for crawlers.
  root.replaceChildren();
  render(<App />, root);
  connection.start();
  enforceHolds();
  reportLostSeek();
  allowSound();
  keepSubscribed();
  keepUpToDate(fetchOfflinePages);
});
