"""Installs the build in $BUILD into a scratch prefix, packs it as a .deb and a tarball, and uses what comes out."""
import gzip
import json
import os
import pty
import re
import select
import shutil
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["BUILD"])
NOBODY = 65534


def run(*words: str | Path, env: dict[str, str] | None = None, typed: str = "") -> str:
    """What the command prints, on both streams. It must succeed."""
    done = subprocess.run(words, env=env, input=typed, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == 0, f"{words} gave status {done.returncode}:\n{done.stdout}"
    return done.stdout


def eventually(holds: Callable[[], bool]) -> bool:
    for _ in range(1200):
        if holds():
            return True
        time.sleep(0.05)
    return False


class Scratch(unittest.TestCase):
    folder: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp(prefix="roomfall package "))
        cls.folder.chmod(0o755)
        cls.addClassCleanup(shutil.rmtree, cls.folder)


class Prefix(Scratch):
    """The game, installed read-only."""
    prefix: Path
    program: Path
    share: Path

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.prefix = cls.folder / "trò chơi của tôi"
        cls.program = cls.prefix / "bin/roomfall"
        cls.share = cls.prefix / "share"
        run(os.environ["CMAKE"], "--install", BUILD, "--prefix", cls.prefix)
        run("chmod", "-R", "a-w", cls.prefix)
        cls.addClassCleanup(run, "chmod", "-R", "u+w", cls.prefix)

    def options_by_command(self) -> dict[str, set[str]]:
        """As --help gives them. Playing has no name."""
        listed = re.split("subcommands:", run(self.program, "--help"), flags=re.IGNORECASE)[1]
        commands = re.findall(r"^  ([a-z-]+) ", listed, re.MULTILINE)
        self.assertIn("simulate", commands)
        return {command: set(re.findall(r"^ +(?:-h, *)?(--[a-z-]+)", run(self.program, *command.split(), "--help"),
                                        re.MULTILINE)) for command in ["", *commands]}

    def presets(self) -> list[str]:
        return [preset["name"] for preset in json.loads(run(self.program, "rules", "--json"))]


class Installed(Prefix):
    def test_it_plays_from_another_folder_and_saves_only_in_the_users(self) -> None:
        home, elsewhere = self.folder / "my home", self.folder / "elsewhere"
        home.mkdir()
        elsewhere.mkdir(0o555)
        user = None
        if os.geteuid() == 0:  # To root, nothing is read-only.
            user = NOBODY
            os.chown(home, user, user)
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "640x480x24"],
                                  stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert server.stdout
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        env = {"HOME": str(home), "DISPLAY": ":" + server.stdout.readline().strip(), "ALSOFT_DRIVERS": "null"}
        game = subprocess.Popen([self.program, "--rules", "pit-soma", "--window", "640x480"], cwd=elsewhere, env=env,
                                user=user)
        self.addCleanup(game.wait)
        self.addCleanup(game.terminate)
        xdotool = str(shutil.which("xdotool"))
        run("timeout", "60", xdotool, "search", "--sync", "--onlyvisible", "--name", "Roomfall", "windowfocus", env=env)

        def drop_until_lost() -> bool:
            run(xdotool, "key", "space", env=env)
            return any(home.glob(".local/share/roomfall/records/*.json"))

        self.assertTrue(eventually(drop_until_lost))
        [row] = json.loads(run(self.program, "scores", "--json", env=env))
        self.assertTrue(Path(row["replay"]).is_relative_to(home))
        self.assertEqual(list(elsewhere.iterdir()), [])

    def test_the_desktop_entry_is_valid_and_its_icon_is_there(self) -> None:
        entry = self.share / "applications/roomfall.desktop"
        self.assertEqual(run("desktop-file-validate", entry), "")
        [icon] = re.findall("^Icon=(.*)", entry.read_text(), re.MULTILINE)
        self.assertTrue((self.share / f"icons/hicolor/scalable/apps/{icon}.svg").is_file())
        for side in [48, 128]:
            png = (self.share / f"icons/hicolor/{side}x{side}/apps/{icon}.png").read_bytes()
            self.assertEqual(png[16:24], side.to_bytes(4, "big") * 2)

    def test_the_appstream_data_lacks_only_a_home_page(self) -> None:
        [data] = self.share.glob("metainfo/*.metainfo.xml")
        report = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color", data], capture_output=True,
                                text=True)
        faults = re.findall(r"^[EW]: \S+ (\S+)", report.stdout, re.MULTILINE)
        self.assertEqual(faults, [] if report.returncode == 0 else ["url-homepage-missing"], report.stdout)
        self.assertIn(f'version="{run(self.program, "--version").split()[1]}"', data.read_text())

    def test_the_manual_page_has_every_command_option_preset_and_rule(self) -> None:
        shown = subprocess.run(["man", "--warnings=w", "--local-file", self.share / "man/man6/roomfall.6"], text=True,
                               env={**os.environ, "LC_ALL": "C.UTF-8", "MANWIDTH": "80"}, capture_output=True)
        self.assertEqual((shown.returncode, shown.stderr), (0, ""))
        # Headings start within four columns of the margin.
        sections = dict(re.findall(r"^ {0,3}(\S.*)\n((?:(?: {4}.*)?\n)*)", shown.stdout, re.MULTILINE))
        common = {"--help", "--data-dir"}
        for command, options in self.options_by_command().items():
            described = set(re.findall(r"--[a-z-]+", sections[command or "OPTIONS"]))
            self.assertLessEqual(options - common if command else options, described, command)
        for preset in self.presets():
            self.assertIn(preset, sections["PRESETS"].split())
        for key in json.loads(run(self.program, "rules", "room", "--json")):
            self.assertIn(f" {key} = ", sections["RULES FILES"])

    def test_the_installed_manual_has_the_pages_and_pictures_that_it_links_to(self) -> None:
        pages = list(self.share.glob("doc/roomfall/**/*.md"))
        self.assertGreater(len(pages), 5)
        for page in pages:
            for link in re.findall(r"\]\(([^):#]+\.(?:md|png|gif|webp))[#)]", page.read_text()):
                self.assertTrue((page.parent / link).exists(), f"{page.name}: {link}")


class Completion(Prefix):
    def setUp(self) -> None:
        self.home = Path(tempfile.mkdtemp(dir=self.folder))
        for name in ["well.toml", "well.txt", "opening.json", "stored.txt"]:
            (self.home / name).touch()
        (self.home / "store").mkdir()
        self.env = {"PATH": f"{self.program.parent}:{os.environ['PATH']}", "HOME": str(self.home), "TERM": "dumb",
                    "LC_ALL": "C.UTF-8", "SHARE": str(self.share)}

    def cases(self) -> dict[str, str]:
        """What is typed after the program's name, and the word that Tab makes of its end."""
        cases = {"--load open": "opening.json", "simulate open": "opening.json", "--data-dir sto": "store",
                 "--data-dir store sim": "simulate", "--data-dir store bot --str": "--straight",
                 "--rules wel": "well.toml", "--rules=cro": "--rules=cross", "rules --json cro": "cross",
                 "pieces penta": "pentacubes", "render --window 19": "1920x1080", "bot --seed open": "open",
                 "scores --str": "--str"}
        wanted = {"--rules": set(self.presets()), **self.options_by_command()}
        wanted[""] |= set(wanted) - {"", "--rules"}
        for before, words in wanted.items():
            for word in words:
                if sum(other.startswith(word[:-1]) for other in words) == 1:
                    cases[f"{before} {word[:-1]}".strip()] = word
        return cases

    def check_in_a_terminal(self, shell: list[str], set_up: str) -> None:
        ours, theirs = pty.openpty()
        process = subprocess.Popen(["setsid", "--ctty", *shell], stdin=theirs, stdout=theirs, stderr=theirs,
                                   cwd=self.home, env=self.env)
        os.close(theirs)
        self.addCleanup(os.close, ours)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)

        def last_word(line: str) -> str:
            os.write(ours, line.encode() + b"\n")
            shown = b""
            while not (said := re.search(rb"<<([^%]*?)>>.*READY", shown, re.DOTALL)):
                self.assertTrue(select.select([ours], [], [], 60)[0], shown)
                shown += os.read(ours, 4096)
            return said[1].decode()

        last_word(f'{set_up}; PS1=READY; roomfall() {{ printf "<<%s>>\\n" "${{@: -1}}"; }}; roomfall set')
        for typed, word in self.cases().items():
            with self.subTest(typed):
                self.assertEqual(last_word(f"roomfall {typed}\t").rstrip("/="), word)

    def test_bash(self) -> None:
        self.check_in_a_terminal(["bash", "--norc"],
                                 'XDG_DATA_DIRS=$SHARE; . /usr/share/bash-completion/bash_completion')

    def test_zsh(self) -> None:
        self.check_in_a_terminal(["zsh", "-f"], 'fpath+=("$SHARE/zsh/site-functions"); autoload compinit; compinit -uD')

    def test_fish(self) -> None:
        cases = self.cases()
        script = 'cd; source $SHARE/fish/vendor_completions.d/roomfall.fish\n'
        script += "".join(f"complete -C 'roomfall {typed}'; echo '<<>>'\n" for typed in cases)
        answers = run("fish", "--no-config", env=self.env, typed=script).split("<<>>\n")
        for (typed, word), answer in zip(cases.items(), answers[:-1], strict=True):
            offered = [line.split("\t")[0].rstrip("/") for line in answer.splitlines()]
            self.assertEqual((offered or typed.split()[-1:])[0], word, typed)


class Deb(Scratch):
    deb: Path
    usr: Path

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        os.umask(0o077)
        run(os.environ["CPACK"], "-G", "DEB", "--config", BUILD / "CPackConfig.cmake", "-B", cls.folder)
        [cls.deb] = cls.folder.glob("roomfall_*.deb")
        run("dpkg-deb", "--extract", cls.deb, cls.folder / "unpacked")
        cls.usr = cls.folder / "unpacked/usr"

    def test_it_depends_on_what_is_linked_and_on_what_is_opened_later(self) -> None:
        depends = set(re.findall(r"(?:^|[,|] )([^ ,\n]+)", run("dpkg-deb", "--field", self.deb, "Depends")))
        linked = re.findall(r"NEEDED +(\S+)", run("objdump", "--private-headers", self.usr / "bin/roomfall"))
        self.assertIn("libc.so.6", linked)
        fonts = re.findall(rb"/usr/share/fonts/truetype/[\w/.-]+", (self.usr / "bin/roomfall").read_bytes())
        self.assertTrue(fonts)
        names = [*linked, "libGL.so.1", "libXrandr.so.2", *(Path(font.decode()).name for font in fonts)]
        found = run("dpkg-query", "--search", *(f"*/{name}" for name in names)).splitlines()
        for name in names:
            owners = {line.split(":")[0] for line in found if line.endswith(f"/{name}")}
            self.assertTrue(owners & depends, f"{name} is in {owners}")

    def test_its_files_are_roots_and_everyone_can_read_them(self) -> None:
        for line in run("dpkg-deb", "--contents", self.deb).splitlines():
            self.assertRegex(line, r"^(drwxr-xr-x|-rw-r--r--) root/root .* \./usr/|^-rwxr-xr-x root/root .*/roomfall$")

    def test_its_program_runs_with_the_systems_libraries(self) -> None:
        program = self.usr / "bin/roomfall"
        self.assertEqual(run(program, "--version"), "roomfall " + run("dpkg-deb", "--field", self.deb, "Version"))
        self.assertNotIn("RUNPATH", run("objdump", "--private-headers", program))
        run(program, "render", "-", "--out", self.folder / "picture.png", "--window", "200x200", typed="{}")
        self.assertGreater((self.folder / "picture.png").stat().st_size, 1000)

    def test_files_are_where_debian_looks_for_them(self) -> None:
        self.assertIn(b".TH ROOMFALL 6", gzip.decompress((self.usr / "share/man/man6/roomfall.6.gz").read_bytes()))
        self.assertTrue((self.usr / "share/zsh/vendor-completions/_roomfall").is_file())
        changes = gzip.decompress((self.usr / "share/doc/roomfall/changelog.gz").read_bytes()).decode()
        self.assertEqual(run("dpkg-parsechangelog", "--file", "-", "--show-field", "Version", typed=changes),
                         run("dpkg-deb", "--field", self.deb, "Version"))

    def test_it_has_the_licence_of_all_that_is_compiled_in(self) -> None:
        doc = self.usr / "share/doc/roomfall"
        notice = (doc / "copyright").read_text()
        self.assertIn((ROOT / "LICENSE").read_text(), notice)
        in_the_game = (ROOT / "third_party/README.md").read_text().split("## In the game")[1].split("\n## ")[0]
        names = set(re.findall(r"^\| ([^|]+) \|.*`", in_the_game, re.MULTILINE))
        self.assertIn("Manrope", names)
        loaded_later = {"OpenGL and EGL (libglvnd)", "Xlib", "OpenAL Soft", "DejaVu Sans", "WenQuanYi Micro Hei"}
        for name in names - loaded_later:
            [file] = re.findall(rf"(licences/\S+): .*{re.escape(name)}", notice)
            self.assertIn("copyright", (doc / file).read_text().lower())


class Tarball(Scratch):
    top: Path

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        run(os.environ["CPACK"], "-G", "TGZ", "--config", BUILD / "CPackConfig.cmake", "-B", cls.folder)
        [tarball] = cls.folder.glob("roomfall-*-linux-*.tar.gz")
        (cls.folder / "trò chơi").mkdir()
        run("tar", "--extract", "--file", tarball, "--directory", cls.folder / "trò chơi")
        [cls.top] = (cls.folder / "trò chơi").iterdir()

    def test_it_needs_only_what_every_desktop_has(self) -> None:
        found = re.findall(r"(lib[\w+-]+)\.so\S* => (.*) \(", run("ldd", self.top / "bin/roomfall"))
        own = {name for name, path in found if Path(path).resolve().is_relative_to(self.top.resolve())}
        self.assertLessEqual({"libopenal", "libexif"}, own)
        self.assertLessEqual({name for name, _ in found} - own, {"libc", "libm", "libdl", "libpthread", "libstdc++",
                                                                 "libgcc_s", "libX11", "libxcb", "libXau", "libXdmcp"})

    def test_its_program_runs_by_the_link_at_its_top(self) -> None:
        run(self.top / "roomfall", "render", "-", "--out", self.folder / "a.png", "--window", "200x200", typed="{}")
        self.assertGreater((self.folder / "a.png").stat().st_size, 1000)

    def test_it_has_the_licence_of_each_library(self) -> None:
        licences = {file.name for file in (self.top / "share/doc/roomfall/licences").iterdir()}
        self.assertIn("libopenal1.txt", licences)


if __name__ == "__main__":
    unittest.main()
