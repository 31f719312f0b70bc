"""tools/apt-source.sh, with the real apt and a tiny archive in a folder."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "tools/apt-source.sh"
PACKAGE = {
    "answer.h": "42",
    "debian/source/format": "3.0 (native)\n",
    "debian/control": "Source: tiny\nMaintainer: Tests <tests@example.org>\n\nPackage: tiny\nArchitecture: all\n",
    "debian/changelog": "tiny (1) stable; urgency=low\n\n  * First.\n\n"
                        " -- Tests <tests@example.org>  Thu, 01 Jan 2026 00:00:00 +0000\n",
}


def write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


class AptSource(unittest.TestCase):
    def test_it_needs_no_deb_src_line_and_leaves_the_system_alone(self) -> None:
        for name, line in [("a.list", "deb [trusted=yes] file:{} ./"),
                           ("a.sources", "Types: deb\nURIs: file:{}\nSuites: ./\nTrusted: yes")]:
            with self.subTest(name), tempfile.TemporaryDirectory() as scratch:
                home = Path(scratch)
                write(home / "archive/tiny-1", PACKAGE)
                subprocess.run("dpkg-source --build tiny-1 && dpkg-scansources . >Sources", shell=True, check=True,
                               cwd=home / "archive", capture_output=True)
                system = {
                    f"sources.list.d/{name}": line.format(home / "archive") + "\n",
                    "sources.list.d/broken.list": f"deb [trusted=yes] file:{home}/nowhere ./\n",
                    "sources.list.d/empty.sources": "",
                    "apt.conf.d/hook": f'APT::Update::Post-Invoke {{ "touch {home}/etc/hook-ran"; }};\n',
                    "first.conf": f'Dir::Etc "{home}/etc"; Dir::State "{home}/etc"; Dir::Cache "{home}/etc";\n',
                }
                write(home / "etc", system)
                env = os.environ | {"APT_CONFIG": str(home / "etc/first.conf")}

                got = subprocess.run([SCRIPT, "tiny", home / "my sources"], env=env, capture_output=True, text=True)
                self.assertEqual(got.returncode, 0, got.stderr)
                self.assertEqual((home / "my sources/answer.h").read_text(), "42")
                missing = subprocess.run([SCRIPT, "absent", home / "absent"], env=env, capture_output=True)
                self.assertNotEqual(missing.returncode, 0)
                self.assertFalse((home / "absent").exists())
                after = {str(file.relative_to(home / "etc")): file.read_text()
                         for file in (home / "etc").rglob("*") if file.is_file()}
                self.assertEqual(after, system)
