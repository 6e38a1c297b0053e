# PyInstaller's recipe. `nox -s package` runs it, and adds the content, resources and licences.
from pathlib import Path

from shipping import NAME, ROOT, SYSTEM, licences, parts

scratch = Path(workpath)
parts.require_compiled_engine()

analysis = Analysis(
    [str(ROOT / "game/__main__.py")],
    pathex=[str(ROOT)],
    datas=parts.data_files(scratch),
    hiddenimports=parts.imported_by_name(),
    excludes=parts.UNUSED_MODULES,
)
binaries, datas = parts.own_libraries(analysis.binaries), parts.needed_data(analysis.datas)
licences.gather(scratch / "licences", binaries)
modules = PYZ(analysis.pure)

# Whether each has a console. Windows ignores case, so the twin cannot be FourSeals.exe.
programs = {"fourseals": True} | ({"Four Seals": False} if SYSTEM == "windows" else {})
COLLECT(
    *(
        EXE(
            modules,
            analysis.scripts,
            # Paths and text are UTF-8 whatever the locale says.
            [("X utf8", None, "OPTION")],
            exclude_binaries=True,
            name=name,
            console=console,
            upx=False,
            **parts.windows_resources(scratch, name),
        )
        for name, console in programs.items()
    ),
    binaries,
    datas,
    upx=False,
    name=NAME,
)
