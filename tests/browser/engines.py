"""Firefox and WebKit (Safari's engine) behind one small interface.

Playwright cannot drive the Firefox and the WebKit that Debian ships, so each has its own driver.
Neither makes a window as narrow as a phone, so the page is shown in a frame.
"""

import json
import os
import re
import shutil
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path
from socket import create_server

import websocket
from selenium import webdriver

from tests.support import eventually, unavailable

FIREFOX = shutil.which(os.environ.get("FIREFOX") or "firefox-esr") or shutil.which("firefox")
MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
WINDOW = 1400, 1000
HEIGHT = 800  # of the frame
SHOW = """new Promise(loaded => {{
  const frame = document.createElement('iframe');
  frame.style = 'position: fixed; inset: 0; border: 0; width: {width}px; height: {height}px';
  frame.onload = () => loaded(true);
  frame.src = {url};
  document.body.replaceChildren(frame);
}})"""
OUTCOME = """Promise.resolve().then(() => {})
  .then(value => [value ?? null], error => [null, String(error)]).then(JSON.stringify)"""
ENTER, PAGE_DOWN = "\ue007", "\ue00f"


class Engine:
    """A subclass supplies `go`, `wait_for`, `drag` and `type`."""

    def evaluate(self, expression):
        value, *error = json.loads(self.wait_for(OUTCOME.format(expression)))
        assert not error, error
        return value

    def open(self, address, path, width):
        if not self.evaluate("!!document.querySelector('iframe')"):
            self.go(address + "404.html")
        self.evaluate(SHOW.format(url=json.dumps(address + path), width=width, height=HEIGHT))

    def run(self, function, *arguments):
        """What a JavaScript function returns, in the page."""
        return self.evaluate(f"frames[0].eval({json.dumps(function)})(...{json.dumps(arguments)})")

    def text(self, selector):
        """An element's text, or a field's value."""
        return self.run("s => (e => e.value ?? e.textContent)(document.querySelector(s))", selector)

    def until(self, selector, text):
        eventually(lambda: text in self.text(selector), lambda: self.text(selector))

    def place(self, selector, across=0.5, down=0.5):
        """A place in an element, once that is in the middle of the frame."""
        x, y, width, height = self.run(
            """async selector => {
              const element = document.querySelector(selector);
              // Firefox scrolls to the caret a frame after typing, which would undo this.
              for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
              element.scrollIntoView({block: 'center', behavior: 'instant'});
              for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
              const {x, y, width, height} = element.getClientRects()[0];
              return [x, y, width, height];
            }""",
            selector,
        )
        return round(x + across * width), round(y + down * height)

    def click(self, selector):
        self.drag([self.place(selector)])


class WebDriver(Engine):
    """Firefox and WebKit take the same description of what the mouse and the keys do."""

    def drag(self, places):
        start, *rest = ({"type": "pointerMove", "x": x, "y": y, "duration": 0} for x, y in places)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self.act({"type": "pointer", "id": "mouse", "actions": [start, down, *rest, up]})

    def type(self, keys):
        presses = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.act({"type": "key", "id": "keys", "actions": presses})


class Firefox(WebDriver):
    """Over WebDriver BiDi, which Firefox speaks with no driver in between."""

    def __init__(self, socket):
        self.socket = socket
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]
        size = {"width": WINDOW[0], "height": WINDOW[1]}
        self.send("browsingContext.setViewport", context=self.tab, viewport=size)

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def go(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def wait_for(self, promise):
        tab = {"context": self.tab}
        done = self.send("script.evaluate", expression=promise, target=tab, awaitPromise=True)
        return done["result"]["value"]

    def act(self, source):
        self.send("input.performActions", context=self.tab, actions=[source])


class WebKit(WebDriver):
    def __init__(self, driver):
        self.driver, self.go = driver, driver.get

    def wait_for(self, promise):
        return self.driver.execute_async_script(f"{promise}.then(arguments[0])")

    def act(self, source):
        self.driver.execute("actions", {"actions": [source]})


@contextmanager
def firefox(folder):
    if not FIREFOX:
        unavailable("Install Firefox (apt install firefox-esr), or set FIREFOX to its path.")
    # Firefox's own background requests go to a closed port on this machine. Local pages bypass it.
    with create_server(("127.0.0.1", 0)) as free:
        proxy = {"type": 1, "ssl": "127.0.0.1", "ssl_port": free.getsockname()[1]}
    proxy |= {"http": proxy["ssl"], "http_port": proxy["ssl_port"], "failover_direct": False}
    settings = (f'user_pref("network.proxy.{k}", {json.dumps(v)});' for k, v in proxy.items())
    (folder / "user.js").write_text("\n".join(settings))
    command = [FIREFOX, "--headless", "--profile", folder, "--remote-debugging-port", "0"]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, stdout=log, stderr=log) as process,
    ):
        try:
            url = eventually(lambda: re.search(r"(ws://\S+)\n", (folder / "log").read_text()))[1]
            socket = websocket.create_connection(f"{url}/session", 120, suppress_origin=True)
            with closing(socket):
                yield Firefox(socket)
        finally:
            process.terminate()


@contextmanager
def webkit(folder):
    program = shutil.which("WebKitWebDriver")
    if not (program and MINI_BROWSER and shutil.which("Xvfb")):
        unavailable("Install WebKit (apt install webkit2gtk-driver xvfb).")
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1500x1100x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        try:
            settings = {"DISPLAY": f":{display.stdout.readline().strip()}", "HOME": str(folder)}
            settings |= {"GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(MINI_BROWSER)
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(program, env=os.environ | settings)
            with webdriver.WebKitGTK(options, service) as driver:
                driver.command_executor.client_config.timeout = 180
                driver.set_window_size(*WINDOW)
                driver.set_script_timeout(120)
                yield WebKit(driver)
        finally:
            display.terminate()
