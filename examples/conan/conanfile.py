"""The library as a Conan 2 package: `conan create examples/conan -s compiler.cppstd=20`."""

import re
from pathlib import Path

from conan import ConanFile
from conan.tools.build import check_min_cppstd
from conan.tools.files import copy


class HopstoneRecipe(ConanFile):
    name = "hopstone"
    description = "A rules engine for Stern-Halma and draughts"
    license = "MIT"
    package_type = "header-library"
    settings = "compiler"
    no_copy_source = True

    @property
    def checkout(self) -> Path:
        return Path(self.recipe_folder).parents[1]

    def set_version(self) -> None:
        [self.version] = re.findall(r"project\(hopstone VERSION (\S+)", (self.checkout / "CMakeLists.txt").read_text())

    def export_sources(self) -> None:
        copy(self, "*.hpp", self.checkout / "include", Path(self.export_sources_folder) / "include")
        copy(self, "LICENSE", self.checkout, self.export_sources_folder)

    def validate(self) -> None:
        check_min_cppstd(self, 20)

    def package_id(self) -> None:
        self.info.clear()

    def package(self) -> None:
        copy(self, "include/*", self.source_folder, self.package_folder)
        copy(self, "LICENSE", self.source_folder, Path(self.package_folder) / "licenses")

    def package_info(self) -> None:
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
