// Answers a record and a bot's options with its move, and a record alone with a review of its last move.

// Not a static import: a question that came while the module was loading would find no listener.
const loading = import("../module/index.js");
// Each question reports a failure to load. Firefox would also log one for a worker that is ended before any has come.
loading.catch(() => {});

addEventListener("message", async ({ data }) => {
  let game;
  try {
    game = (await loading).loadGame(data.record).game;
    postMessage({ answer: data.options ? game.chooseMove(data.options).text : game.reviewMove(game.eventCount - 1) });
  } catch (error) {
    postMessage({ fault: error instanceof Error ? error.message : String(error) });
  } finally {
    game?.dispose();
  }
});
