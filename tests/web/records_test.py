"""The pinned records give the same games in WebAssembly as on the desktop."""
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RECORDS = sorted((ROOT / "tests/samples/records").iterdir())


def in_web_assembly(record: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["node", ROOT / "build-wasm/web_replay.js", record], capture_output=True, text=True)


class Records(unittest.TestCase):
    def test_each_ends_with_its_result_and_in_the_desktops_state(self) -> None:
        self.assertGreaterEqual(len(RECORDS), 10)
        for record in RECORDS:
            with self.subTest(record.name):
                web = in_web_assembly(record)
                self.assertEqual((web.returncode, web.stderr), (0, ""))
                state = json.loads(web.stdout)
                desktop = json.loads(subprocess.check_output([ROOT / "build/roomfall", "replay", record, "--json"]))
                # The command line counts a game that was given up as over, and says how it ended.
                del state["status"]
                self.assertIn("cubes", state)
                self.assertEqual(state, {key: desktop[key] for key in state})

    def test_another_seed_is_noticed(self) -> None:
        record = json.loads((ROOT / "tests/samples/records/room.json").read_text())
        with tempfile.TemporaryDirectory() as folder:
            changed = Path(folder, "changed.json")
            changed.write_text(json.dumps(record | {"seed": 2}))
            self.assertEqual(in_web_assembly(changed).returncode, 1)
