import { render } from "preact";
import { App } from "./shell/app.js";
import { ignoreSecondClicks } from "./ui/action.js";

ignoreSecondClicks();
render(<App />, document.body);
