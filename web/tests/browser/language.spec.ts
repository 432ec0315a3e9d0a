import { expect, expectAccessible, test } from "./fixtures";

test("a Chinese browser plays in Chinese against an English one, and can switch", async ({
  visit,
}) => {
  const english = await visit();
  const chinese = await visit(await english.invite(), { locale: "zh-CN" });
  await expect(chinese.page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await chinese.press("接受并开始");
  await english.play("f6");
  await expect(chinese.spoken).toContainText("黑方下在 f6。");
  await expect(chinese.page).toHaveTitle("轮到你了 · Hex");
  await chinese.click("d7");
  await english.press("Resign");
  await english.press("Yes, resign");
  await expect(chinese.status).toHaveText("你赢了黑方认输了。");
  await expectAccessible(chinese);

  await chinese.speak("en");
  await expect(chinese.status).toContainText("You won");
  await chinese.page.reload();
  await expect(chinese.status).toContainText("You won");
  await english.speak("zh-Hans");
  await expect(english.status).toContainText("你输了");
});

test("the rules, lessons, bots and the server's errors are in Chinese", async ({ visit, site }) => {
  const visitor = await visit("/", { locale: "zh-CN" });
  await visitor.page.getByLabel("电脑等级").selectOption("1");
  await visitor.sees("刚学会规则");
  for (const [path, text] of [
    ["/rules", "本站规定"],
    ["/learn/bridge", "两枚棋子共有两个空的邻格"],
    ["/game/unknown", "没有这局棋"],
    ["/register", "只需一个名字和密码"],
  ]) {
    await visitor.page.goto(site.url + path);
    await visitor.sees(text);
    expect(await visitor.page.locator("main").innerText()).not.toMatch(/[a-z]{3}/i);
  }
  await visitor.page.getByLabel("名字").fill("棋友");
  await visitor.page.getByLabel("密码").fill("short");
  await visitor.press("注册");
  await visitor.sees("密码至少需要 10 个字符");
});
