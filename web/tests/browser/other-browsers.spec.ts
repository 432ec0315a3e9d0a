import { BLACK_WINS, expect, test } from "./fixtures";
import { Sandbox, startFirefox, startWebKit, type Tab } from "./other-browsers";

/** What a function of the first element that matches gives, or null while there is none. */
async function read<T>(
  tab: Tab,
  selector: string,
  of: (element: HTMLElement) => T,
): Promise<T | null> {
  const element = `document.querySelector(${JSON.stringify(selector)})`;
  return JSON.parse(await tab.evaluate(`JSON.stringify(${element} && (${of})(${element}))`));
}

async function sees(tab: Tab, selector: string, text: string): Promise<void> {
  await expect.poll(() => read(tab, selector, (element) => element.textContent)).toContain(text);
}

/** With the mouse, once the element is what lies under its own middle. */
async function click(tab: Tab, selector: string): Promise<void> {
  let point = null;
  await expect(async () => {
    point = await read(tab, selector, (element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
      return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
    });
    expect(point).not.toBeNull();
  }).toPass({ timeout: 20_000 });
  const actions = [
    { type: "pointerMove", ...point },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  await tab.perform([{ type: "pointer", id: "mouse", actions }]);
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`an invite is opened in ${name} at a phone's width, and played to the end`, async ({
    visit,
    site,
  }) => {
    test.skip(name === "WebKit" && Boolean(process.env.WITHOUT_WEBKIT), "WITHOUT_WEBKIT is set");
    const sandbox = await Sandbox.create();
    try {
      const [white, black] = [await start(sandbox), await visit()];
      await white.open(await black.invite());
      await click(white, "main .button.primary");
      for (const [ply, cell] of BLACK_WINS.split(" ").entries()) {
        if (ply % 2 === 0) {
          await black.play(cell);
        } else {
          await sees(white, ".status", "Your turn");
          await click(white, `[data-cell=${cell}]`);
        }
      }
      await sees(white, ".status", "You lost");
      await expect(black.moves).toHaveText(BLACK_WINS.split(" "));

      expect(await read(white, ".board", (board) => board.clientWidth)).toBeGreaterThan(300);
      const fill = await read(
        white,
        ".actions .primary",
        (it) => getComputedStyle(it).backgroundColor,
      );
      expect(fill).toBe("rgb(15, 107, 87)");
      const stone = await read(white, "[data-cell=b5]", (cell) => {
        const canvas = document.querySelector("canvas");
        const [x, y] = [
          cell.offsetLeft + cell.offsetWidth / 2,
          cell.offsetTop + cell.offsetHeight / 2,
        ];
        return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
      });
      expect(Math.min(...stone)).toBeGreaterThan(200);
      expect(await read(white, ".too-old", (line) => line.offsetHeight)).toBe(0);

      for (const path of ["/", "/watch"]) {
        await white.open(site.url + path);
        await sees(white, ".game-card", "Black won");
        for (const box of ["html", ".game-card"]) {
          expect(await read(white, box, (it) => it.scrollWidth - it.clientWidth), path).toBe(0);
        }
      }
    } finally {
      await sandbox.remove();
    }
  });
}

test("a browser that is too old is told so, with no script", async ({ browser, site }) => {
  const page = await browser.newPage();
  await page.route("**/*.js", (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByText("This browser is too old")).toBeHidden();
  // To an old browser, the unit that the style sheet asks about is as unknown as this one.
  await page.route("**/*.css", async (route) => {
    const css = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/css", body: css.replaceAll("dvh", "unknown") });
  });
  await page.reload();
  await expect(page.getByText("This browser is too old")).toBeVisible();
  await expect(page.getByText("这个浏览器版本过旧")).toBeVisible();
  await page.close();
});
