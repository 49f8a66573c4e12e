import { after, before, describe, it } from "node:test";
import { Stage } from "./stage.js";

/**
 * Tests that share a stage. `define` gets it, and a `test` that also fails on any page's fault.
 * `makeServer` stands in for a plain server.
 */
export function suite(name, define, makeServer) {
  describe(name, () => {
    const stage = new Stage();
    before(async () => stage.start(await makeServer?.()));
    after(() => stage.stop());
    define(stage, (title, body) =>
      it(title, (context) => body(context).finally(() => stage.clear())),
    );
  });
}
