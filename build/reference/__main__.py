"""Regenerate docs/content-reference.md and docs/schemas: python -m reference."""

import shutil

from reference.files import ROOT, SCHEMAS, generated

if __name__ == "__main__":
    files = generated()
    shutil.rmtree(ROOT / SCHEMAS, ignore_errors=True)
    for name, text in files.items():
        (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(files)} files.")
