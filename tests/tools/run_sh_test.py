"""run.sh on a tiny CMake project, with stand-ins for the package tools so that nothing is installed."""
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REAL_TOOLS = ["bash", "env", "cat", "dirname", "readlink", "nproc", "sed", "uname", "cmake", "ctest", "ninja", "make"]
PROJECT = """cmake_minimum_required(VERSION 3.25)
project(tiny NONE)
find_program(CAT cat REQUIRED)
file(CREATE_LINK ${CAT} ${PROJECT_BINARY_DIR}/roomfall SYMBOLIC)
if(ROOMFALL_SITE)
    file(WRITE ${ROOMFALL_SITE}/index.html "built by $ENV{WRAPPER}")
endif()
if(ROOMFALL_TESTS)
    enable_testing()
    add_test(NAME passes COMMAND ${CMAKE_COMMAND} -E true)
    add_test(NAME fails COMMAND ${CMAKE_COMMAND} -E false)
endif()
"""


class RunSh(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.home)
        self.bin = self.home / "bin"
        self.bin.mkdir()
        for tool in REAL_TOOLS:
            if found := shutil.which(tool, path=os.defpath) or shutil.which(tool):
                (self.bin / tool).symlink_to(found)
        self.fake("dpkg-query", '[[ " $MISSING " == *" $3 "* ]] || echo "[installed]"')
        self.fake("apt-get", 'echo "apt-get $*"')
        self.fake("sudo", 'echo "sudo was used"; "$@"')
        self.fake("id", 'echo "$USER_ID"')
        self.project = self.home / "my game"
        (self.project / "tools").mkdir(parents=True)
        for name in ["run.sh", "tools/packages.sh"]:
            shutil.copy(ROOT / name, self.project / name)
        (self.project / "CMakeLists.txt").write_text(PROJECT)

    def fake(self, tool: str, body: str) -> None:
        (self.bin / tool).write_text(f"#!{self.bin}/bash\n{body}\n")
        (self.bin / tool).chmod(0o755)

    def run_sh(self, *arguments: str, missing: str = "", user: int = 0) -> subprocess.CompletedProcess[str]:
        env = {"PATH": str(self.bin), "MISSING": missing, "USER_ID": str(user)}
        return subprocess.run([str(self.project / "run.sh"), *arguments], cwd=self.home, env=env, input="typed",
                              capture_output=True, text=True)

    def test_the_game_gets_the_callers_folder_input_and_output(self) -> None:
        (self.home / "a file").write_text("saved, ")
        result = self.run_sh("a file", "-")
        self.assertEqual(result.stdout, "saved, typed")
        self.assertNotIn("apt-get", result.stderr)
        self.assertNotIn("Configuring", self.run_sh("-").stderr)

    def test_only_what_the_job_lacks_is_installed_and_root_needs_no_sudo(self) -> None:
        log = self.run_sh("build", missing="libglm-dev xvfb").stderr
        self.assertIn("roomfall: installing libglm-dev\n", log)
        self.assertIn("--no-install-recommends libglm-dev\n", log)
        self.assertNotIn("sudo", log)
        self.assertIn("sudo was used", self.run_sh("test", missing="xvfb", user=1000).stderr)

    def test_without_sudo_or_apt_it_says_what_is_needed(self) -> None:
        (self.bin / "sudo").unlink()
        result = self.run_sh("build", missing="libglm-dev", user=1000)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, "As root, run: apt-get install .*libglm-dev")
        (self.bin / "apt-get").unlink()
        result = self.run_sh("build")
        self.assertEqual(result.returncode, 0)
        self.assertIn("this system has no apt", result.stderr)

    def test_tests_are_built_only_when_asked_for_and_give_their_status(self) -> None:
        self.run_sh("build")
        self.assertFalse((self.project / "build" / "CTestTestfile.cmake").exists())
        self.assertEqual(self.run_sh("test", "-R", "passes").returncode, 0)
        self.assertNotEqual(self.run_sh("test").returncode, 0)

    def test_the_page_is_built_apart_and_served_unless_told_not_to(self) -> None:
        self.assertIn("emcmake is not on the PATH", self.run_sh("web").stderr)
        self.fake("emcmake", 'WRAPPER=emcmake "$@"')
        self.fake("python3", 'echo "serving $2"')
        result = self.run_sh("web", "--no-serve", missing="emscripten libglfw3-dev")
        self.assertEqual((result.returncode, result.stdout), (0, ""))
        self.assertIn("roomfall: installing emscripten\n", result.stderr)
        site = self.project / "build-web"
        self.assertEqual({file.name: file.read_text() for file in site.iterdir()}, {"index.html": "built by emcmake"})
        self.assertFalse((self.project / "build").exists())
        self.assertEqual(self.run_sh("web").stdout, f"serving {site}\n")
        self.assertEqual(self.run_sh("web", "--serve-all").returncode, 2)

    def test_a_build_folder_from_plain_cmake_or_from_elsewhere_is_no_obstacle(self) -> None:
        generator = "Unix Makefiles" if shutil.which("make") else "Ninja"
        subprocess.run(["cmake", "-B", "build", "-G", generator], cwd=self.project, check=True, capture_output=True)
        self.assertEqual(self.run_sh("-").stdout, "typed")
        self.project = self.project.rename(self.home / "moved")
        self.assertEqual(self.run_sh("-").stdout, "typed")


if __name__ == "__main__":
    unittest.main()
