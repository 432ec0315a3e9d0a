import { render } from "preact";
import { connection } from "./net/session";
import { App } from "./shell/app";
import "./styles/index.css";

connection.start();
render(<App />, document.getElementById("app") ?? document.body);
