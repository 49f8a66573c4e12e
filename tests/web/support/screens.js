const ultimateMoves = "e5 d6 b8 e6 e8 f6 g9 a9 c7 g1 a2 a4 c1 i3 i9 h7 e2 c3 h9 d9";

/**
 * Takes one browser through every screen, in any language, and calls `look(name, player)` at each.
 * `options` are those of `Player.open`.
 */
export async function tour(stage, options, look) {
  const { server } = stage;
  const clock = { initial: 300, increment: 3 };
  const host = await server.api("games", { game: "ultimate", name: "Ann", games: 3, clock });
  const guest = await server.api("games", { game: "nine-in-one", name: "Ola", clock });
  const [ultimate, opponent] = await stage.arrange(
    { game: "ultimate", games: 3, clock },
    ultimateMoves,
  );
  const [gomoku] = await stage.arrange({ game: "gomoku", clock }, "h8 h9 g8 j9 i7 i9 g9 k9");
  const [won] = await stage.arrange({ games: 3 }, "a1 a3 b2 b3 b1 c2 c3");
  const seats = [host, ultimate, gomoku, won].map((seat) => [`seat.${seat.id}`, seat]);

  const stored = { ...options.stored, ...Object.fromEntries(seats) };
  const player = await stage.visit("", { ...options, stored });
  const { page } = player;
  const stop = async (name, selector) => {
    await page.locator(selector).first().waitFor();
    await look(name, player);
  };
  // As the back button does: much quicker than loading the page again.
  const open = (id) =>
    page.evaluate((path) => {
      history.pushState(null, "", path);
      dispatchEvent(new PopStateEvent("popstate"));
    }, id);

  await page.locator(".about p:not(:empty)").waitFor();
  await stop("menu", ".in-progress a");
  await page.locator(".tiles [value=custom]").check();
  await page.locator("[value=computer]").check();
  await page.locator(".options-card [value=custom]").check();
  await page.locator("[autocomplete=nickname]").fill("Ann:");
  await page.locator("button.large").click();
  await stop("options", ".new-game > .problem:not(:empty)");
  await page.locator("[autocomplete=nickname]").fill("");
  await page.locator("#settings").click();
  await stop("settings", "dialog");
  await page.keyboard.press("Escape");

  await open(host.id);
  await page.locator(".qr").evaluate((image) => image.decode());
  await stop("waiting", ".qr");
  await open(guest.id);
  await stop("joining", "form.lobby");
  await stage.act(opponent, "draw");
  await open(ultimate.id);
  await stop("ultimate", ".offer");
  await open(gomoku.id);
  await stop("gomoku", ".absence");
  await page.locator(".controls > .buttons > :visible").last().click();
  await stop("resigning", "dialog");
  await open(won.id);
  await stop("won", ".strike");
  await page.locator(".review button").click();
  await stop("review", ".course");
  await open("A".repeat(22));
  await stop("gone", ".lobby");
}
