// The frame of the page, and the choice of a screen by the address.

import { effect, signal } from "@preact/signals";
import { render } from "preact";
import * as say from "../generated/messages";
import { JudgeScreen, judge } from "./screens/judge/screen";
import { MazeScreen } from "./screens/maze/screen";
import { maze } from "./screens/maze/work";
import { PourScreen } from "./screens/pour/screen";
import { pour } from "./screens/pour/work";
import { PuzzleScreen } from "./screens/puzzle/screen";
import { puzzle } from "./screens/puzzle/work";
import { TestScreen } from "./screens/test/screen";
import { work as test } from "./screens/test/work";
import { choose, language, settings } from "./settings";
import { Note } from "./ui/answer";
import { Button } from "./ui/controls";
import { WorkBar, WorkNote } from "./ui/drafts";
import { EncodingDialog } from "./ui/encoding";
import { Icon } from "./ui/icon";
import logo from "./ui/logo.svg";
import { clearAll, FORMAT } from "./work/storage";
import "./styles/index.css";

const SCREENS = {
  test: {
    View: TestScreen,
    tab: say.testTab,
    title: say.testTitle,
    lead: say.testLead,
    store: test,
  },
  maze: {
    View: MazeScreen,
    tab: say.mazeTab,
    title: say.mazeTitle,
    lead: say.mazeLead,
    store: maze,
  },
  pour: {
    View: PourScreen,
    tab: say.pourTab,
    title: say.pourTitle,
    lead: say.pourLead,
    store: pour,
  },
  puzzle: {
    View: PuzzleScreen,
    tab: say.puzzleTab,
    title: say.puzzleTitle,
    lead: say.puzzleLead,
    store: puzzle,
  },
  judge: {
    View: JudgeScreen,
    tab: say.judgeTab,
    title: say.judgeTitle,
    lead: say.judgeLead,
    store: judge,
  },
};
type Name = keyof typeof SCREENS;
const NAMES = Object.keys(SCREENS) as Name[];

const shown = signal<{ name: Name; complaint?: () => string }>({ name: "test" });

/** An address is `#screen`, or `#screen/format/work`. */
async function follow() {
  const [first, format, work = ""] = location.hash.slice(1).split("/");
  const name = NAMES.find((it) => it === first) ?? "test";
  let complaint = format && format !== FORMAT ? say.linkTooNew : undefined;
  if (format === FORMAT) {
    await SCREENS[name].store.unpack(work).catch(() => {
      complaint = say.linkDamaged;
    });
  }
  SCREENS[name].store.resume();
  // The tab keeps the link's work from here on, and a reload must not open it afresh.
  history.replaceState(null, "", `#${name}`);
  shown.value = { name, complaint };
  scrollTo(0, 0);
}

function Header() {
  const isChinese = language() === "zh";
  const switchTheme = () => {
    const { theme } = settings.value;
    const isDark =
      theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
    choose({ theme: isDark ? "light" : "dark" });
  };
  return (
    <header class="top">
      <span class="brand">
        <img src={logo} alt="" /> pourpath
      </span>
      <nav>
        {NAMES.map((name) => (
          <a key={name} href={`#${name}`} aria-current={name === shown.value.name && "page"}>
            <Icon name={name} />
            {SCREENS[name].tab()}
          </a>
        ))}
      </nav>
      <Button
        label={say.otherLanguage()}
        onClick={() => choose({ language: isChinese ? "en" : "zh" })}
      />
      <Button look="square" icon="theme" label={say.switchTheme()} onClick={switchTheme} />
    </header>
  );
}

function Page() {
  const { name, complaint } = shown.value;
  const { View, title, lead, store } = SCREENS[name];
  return (
    <>
      <Header />
      <main class={`${name}-screen`}>
        <div class="heading">
          <hgroup>
            <h1>{title()}</h1>
            <p>{lead()}</p>
          </hgroup>
          <WorkBar work={store} />
        </div>
        <WorkNote work={store} />
        {complaint && <Note kind="error">{complaint()}</Note>}
        <View key={store.draft} />
      </main>
      <footer>
        <p>
          {say.footer()} <a href="licences.txt">{say.licences()}</a>
        </p>
        <Button
          look="quiet"
          icon="clear"
          label={say.clearAll()}
          onClick={() => confirm(say.clearAllAsks()) && clearAll()}
        />
      </footer>
      <EncodingDialog />
    </>
  );
}

effect(() => {
  document.documentElement.lang = language() === "zh" ? "zh-Hans" : "en";
  document.documentElement.dataset.theme = settings.value.theme;
  document.title = `${SCREENS[shown.value.name].tab()} · pourpath`;
});
addEventListener("hashchange", follow);
follow().then(() => render(<Page />, document.body));
