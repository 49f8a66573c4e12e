import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { findProgram } from "./support/browser.js";
import { alternate } from "./support/player.js";
import { end, freePort, Server, sourceFolder } from "./support/server.js";
import { suite } from "./support/suite.js";

/** The manual's example, with only its addresses and files changed. */
function site(changes) {
  let text = readFileSync(join(sourceFolder, "apps/server/nginx.conf"), "utf8");
  for (const [from, to] of Object.entries(changes)) {
    assert.ok(text.includes(from), `nginx.conf no longer has ${from}`);
    text = text.replaceAll(from, to);
  }
  return text;
}

async function startNginx(server, port, path) {
  const { folder } = server;
  const [key, certificate] = [join(folder, "privkey.pem"), join(folder, "fullchain.pem")];
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], {
    stdio: "pipe",
  });

  const example = site({
    "listen 443": `listen 127.0.0.1:${port}`,
    "127.0.0.1:8080": `127.0.0.1:${server.port}`,
    "/etc/letsencrypt/live/noughts.example.org": folder,
    "location / ": `location ${path}/ `,
  });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
    .join("\n");
  const configuration = join(folder, "nginx.conf");
  writeFileSync(
    configuration,
    `daemon off; master_process off; pid ${folder}/nginx.pid; events {}
     http { access_log off; ${temporary} ${example} }`,
  );
  const flags = ["-e", "stderr", "-p", folder, "-c", configuration];
  const nginx = spawn(findProgram("nginx"), flags, {
    stdio: ["ignore", "ignore", "inherit"],
  });
  while (nginx.exitCode === null) {
    const probe = connect(port, "127.0.0.1");
    const isUp = await once(probe, "connect").catch(() => false);
    probe.destroy();
    if (isUp) return nginx;
    await setTimeout(50);
  }
  throw new Error(`nginx exited with ${nginx.exitCode}.`);
}

suite("nginx", (stage, test) => {
  for (const path of ["", "/games/noughts"]) {
    test(`a whole game is played through TLS at ${path}/`, async (context) => {
      const port = await freePort();
      const base = `https://127.0.0.1:${port}${path}`;
      const server = await new Server(["--public-url", base, "--trust-proxy"]).start();
      const nginx = await startNginx(server, port, path).catch(async (error) => {
        await server.stop();
        throw error;
      });
      context.after(() => end(nginx, "SIGKILL").then(() => server.stop()));

      const selfSigned = { ignoreHTTPSErrors: true };
      const ann = await stage.visit(`${base}/`, selfSigned);
      const link = await ann.invite("classic", "Ann");
      assert.equal(link, `${base}/${ann.gameId}`);
      await ann.page.locator(".qr").evaluate((image) => image.decode());
      const ola = await stage.visit(link, selfSigned);
      await ola.join("Ola");
      await alternate(ann, ola, "b2 a1 c3 a3 a2 c2 b1 b3 c1");
      assert.deepEqual([await ann.result(), await ola.result()], ["draw", "draw"]);
    });
  }
});
