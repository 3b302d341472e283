// One stage for all the tests in a process, since a browser is slow to start.

import { after, afterEach } from "node:test";
import { ON_SITE, Stage } from "./stage.js";

/** Its launcher has a game of hidden cards besides the stock ones. */
export const stage = await Stage.open("kuhn-poker");

/** For a test that needs a server: for people at screens of their own, or for its outages. */
export const hosted = { skip: ON_SITE };

afterEach(() => stage.clear());
after(() => stage.close());
