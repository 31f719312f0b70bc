"""The include check, on small source trees."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / "tools" / "check_includes.py"


def check(module: str, header: str) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as src:
        Path(src, module).mkdir(parents=True)
        Path(src, module, "file.hpp").write_text(f"#pragma once\n#include {header}\n")
        return subprocess.run([sys.executable, CHECK, src], capture_output=True, text=True)


class Includes(unittest.TestCase):
    def test_earlier_modules_and_libraries_at_home_pass(self) -> None:
        for module, header in [("core", "<string_view>"), ("bot", '"core/game.hpp"'), ("ui", "<imgui.h>"),
                               ("platform", "<glad/gl.h>"), ("audio", "<AL/al.h>"), ("platform", "<windows.h>"),
                               ("formats", "<toml++/toml.h>"), ("cli", '"platform/console.hpp"')]:
            self.assertEqual(check(module, header).returncode, 0, header)

    def test_each_fault_is_named_with_its_line(self) -> None:
        for module, header, cause in [("core", "<fmt/format.h>", "only the standard library"),
                                      ("core", '"assets/assets.hpp"', "only the standard library"),
                                      ("bot", '"play/round/round.hpp"', "play comes after bot"),
                                      ("bot", '"../play/round/round.hpp"', "without '..'"),
                                      ("ui/kit", '"ui/hud/hud.hpp"', "hud comes after kit"),
                                      ("app/screens", '"app/app.hpp"', "comes after screens"),
                                      ("ui", "<glad/gl.h>", "render or platform"),
                                      ("render", "<GLFW/glfw3.h>", "belongs in platform"),
                                      ("app", '"imgui.h"', "render or ui"),
                                      ("app", "<AL/alc.h>", "belongs in audio"),
                                      ("formats", "<unistd.h>", "operating system"),
                                      ("audio", "<sys/stat.h>", "operating system"),
                                      ("cli", "<windows.h>", "operating system"),
                                      ("cli", '"platform/posix/descriptor.hpp"', "operating system")]:
            result = check(module, header)
            self.assertEqual(result.returncode, 1, header)
            self.assertRegex(result.stderr, f"file.hpp:2: .*{cause}")

    def test_two_files_may_not_include_each_other(self) -> None:
        with tempfile.TemporaryDirectory() as src:
            Path(src, "bot").mkdir()
            Path(src, "bot/a.hpp").write_text('#include "bot/b.hpp"\n')
            Path(src, "bot/b.cpp").write_text('#include "bot/b.hpp"\n#include "bot/a.hpp"\n')
            result = subprocess.run([sys.executable, CHECK, src], capture_output=True, text=True)
        self.assertIn("include each other", result.stderr)

    def test_a_new_module_must_be_given_a_place(self) -> None:
        self.assertIn("not in a known module", check("net", "<vector>").stderr)


if __name__ == "__main__":
    unittest.main()
