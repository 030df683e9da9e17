#!/usr/bin/env python3
"""make_deb.py [BINARY]: packs the release build, or BINARY, as target/wordveil_VERSION_ARCH.deb. Needs dpkg-dev."""

import gzip
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
APP_ID = "org.wordveil.Wordveil"
# Opened at run time, where dpkg-shlibdeps cannot see them.
LOADED = (
    "libx11-6, libx11-xcb1, libxcb1, libxcursor1, libxi6, libxkbcommon0, libxkbcommon-x11-0, "
    "libwayland-client0, libwayland-egl1, libgl1, libegl1, libfontconfig1"
)


def output(*command: str, cwd: Path = ROOT) -> str:
    environment = {**os.environ, "LC_ALL": "C.UTF-8"}
    return subprocess.run(command, cwd=cwd, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout


def crate_licences(packages: list[dict[str, Any]]) -> str:
    """Each licence text among the linked crates once, under the names of the crates that carry it."""
    tree = output("cargo", "tree", "--locked", "--edges", "normal", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    texts: dict[str, list[str]] = {}
    for package in packages:
        if package["source"] and (package["name"], f"v{package['version']}") in linked:
            folder = Path(package["manifest_path"]).parent
            files = [file for file in sorted([*folder.glob("*"), *folder.glob("fonts/*")]) if file.is_file()]
            found = [
                file.read_text(errors="replace")
                for file in files
                if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
            ]
            for text in found or ["These crates ship no licence file. Each is under the licence named beside it."]:
                texts.setdefault(text.strip(), []).append(
                    f"{package['name']} {package['version']} ({package['license']})"
                )
    return "".join("\n".join(["=" * 79, *crates, "", text, "", ""]) for text, crates in texts.items())


def contents(game: Path, packages: list[dict[str, Any]]) -> dict[str, bytes]:
    def generated(what: str) -> bytes:
        return output(str(game), "generate", what).encode()

    def packed(data: bytes) -> bytes:
        return gzip.compress(data, mtime=0)

    docs = "usr/share/doc/wordveil"
    copyright_file = (HERE / "copyright").read_bytes() + b"\n" + (ROOT / "LICENSE-MIT").read_bytes()
    return {
        "usr/games/wordveil": game.read_bytes(),
        f"usr/share/applications/{APP_ID}.desktop": (HERE / f"{APP_ID}.desktop").read_bytes(),
        f"usr/share/metainfo/{APP_ID}.metainfo.xml": (HERE / f"{APP_ID}.metainfo.xml").read_bytes(),
        f"usr/share/icons/hicolor/scalable/apps/{APP_ID}.svg": (HERE / "icon.svg").read_bytes(),
        f"usr/share/icons/hicolor/128x128/apps/{APP_ID}.png": (HERE / "icon.png").read_bytes(),
        "usr/share/man/man6/wordveil.6.gz": packed(generated("man")),
        "usr/share/bash-completion/completions/wordveil": generated("bash"),
        "usr/share/zsh/vendor-completions/_wordveil": generated("zsh"),
        "usr/share/fish/vendor_completions.d/wordveil.fish": generated("fish"),
        f"{docs}/copyright": copyright_file,
        f"{docs}/LICENSE-crates-and-font.txt.gz": packed(crate_licences(packages).encode()),
        **{f"{docs}/{file.name}": file.read_bytes() for file in (ROOT / "assets/lexicons").glob("LICENSE-*")},
        **{f"{docs}/{file.name}": file.read_bytes() for file in (ROOT / "docs").glob("*.md")},
    }


def linked_libraries(game: Path, scratch: Path) -> str:
    (scratch / "debian").mkdir()
    (scratch / "debian/control").touch()
    return output("dpkg-shlibdeps", "-O", str(game), cwd=scratch).strip().partition("=")[2]


def main() -> None:
    os.umask(0o022)
    if len(sys.argv) < 2:
        output("cargo", "build", "--release", "--locked")
    metadata = json.loads(
        output("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", "host-tuple")
    )
    target, packages = Path(metadata["target_directory"]), metadata["packages"]
    ours = next(package for package in packages if package["name"] == "wordveil")
    game = Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else target / "release/wordveil"
    architecture = output("dpkg", "--print-architecture").strip()
    with tempfile.TemporaryDirectory() as scratch:
        files, tree = contents(game, packages), Path(scratch) / "tree"
        control = {
            "Package": "wordveil",
            "Version": ours["version"],
            "Architecture": architecture,
            "Maintainer": os.environ.get("DEBEMAIL", "The Wordveil authors <wordveil@example.invalid>"),
            "Installed-Size": sum(map(len, files.values())) // 1024,
            "Depends": f"{linked_libraries(game, Path(scratch))}, {LOADED}",
            "Recommends": "espeak-ng, libdbus-1-3, xdg-desktop-portal | zenity",
            "Section": "games",
            "Priority": "optional",
            "Description": f"word-guessing (hangman) game\n {ours['description']}.",
        }
        files["DEBIAN/control"] = "".join(f"{field}: {value}\n" for field, value in control.items()).encode()
        for name, data in files.items():
            (tree / name).parent.mkdir(parents=True, exist_ok=True)
            (tree / name).write_bytes(data)
        (tree / "usr/games/wordveil").chmod(0o755)
        deb = target / f"wordveil_{ours['version']}_{architecture}.deb"
        output("dpkg-deb", "--root-owner-group", "--build", str(tree), str(deb))
    print(deb)


if __name__ == "__main__":
    main()
