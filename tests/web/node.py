"""The page's modules, run by Node."""

import json
import shutil
import subprocess

from tests.serving import ROOT
from tests.support import unavailable

WEB = ROOT / "src/web"


def node(*arguments, given=""):
    if not (shutil.which("node") and (WEB / "node_modules").is_dir()):
        unavailable("Install npm, and run `npm ci` in src/web.")
    done = subprocess.run(
        ["node", *map(str, arguments)], input=given, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def javascript(modules, function, cases):
    """The function's answer to each case, with all that the modules export as `m`."""
    paths = json.dumps([(WEB / name).as_uri() for name in modules])
    script = f"""const m = Object.assign({{}}, ...await Promise.all({paths}.map(p => import(p))));
      const cases = JSON.parse((await import("node:fs")).readFileSync(0, "utf8"));
      process.stdout.write(JSON.stringify(cases.map({function})));"""
    return json.loads(node("--input-type=module", "--eval", script, given=json.dumps(cases)))
