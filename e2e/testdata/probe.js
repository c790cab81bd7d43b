// Reports the page's console to the test, and evaluates the test's questions. See probe_test.go.
// It runs in no gesture, and changes nothing about the clipboard, the chooser or storage.
{
  const page = String(Math.random());
  const lines = [];
  const log = console.log;
  console.log = (...words) => (lines.push(words.join(" ")), log(...words));
  addEventListener("error", (event) => console.log("Uncaught", event.message));

  // Where the page is on the display, once the mouse has moved over it.
  addEventListener("mousemove", (event) => (window.corner = [event.screenX - event.clientX, event.screenY - event.clientY]), true);

  window.updates = 0;
  addEventListener("DOMContentLoaded", () => {
    const update = oncemore.update;
    oncemore.update = () => (updates++, update());
  });

  (async () => {
    for (let answer; ; await new Promise((wake) => setTimeout(wake, answer === undefined ? 25 : 0))) {
      const report = JSON.stringify({ page, lines: lines.splice(0), answer });
      const question = await fetch("/probe", { method: "POST", body: report }).then((response) => response.text(), () => "");
      answer = question ? await (async () => (0, eval)(question))().then(String, String) : undefined;
    }
  })();
}
