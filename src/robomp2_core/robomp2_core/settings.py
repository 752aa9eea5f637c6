"""The settings that all parts share. A settings file holds only what differs from these."""

from pathlib import Path
from typing import Self

from pydantic import Field, ValidationInfo, field_validator, model_validator
from shapely import Polygon, box

from robomp2_core.files import FileModel, read_model


class Workspace(FileModel):
    """The box, in the base frame, that the tool's tip must stay in."""

    x: tuple[float, float] = (0.25, 0.75)
    y: tuple[float, float] = (-0.5, 0.5)
    z: tuple[float, float] = (-0.01, 0.45)

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        for axis, (low, high) in self:
            if low >= high:
                raise ValueError(f"{axis} must go from low to high, not from {low} to {high}")
        return self

    @property
    def outline(self) -> Polygon:
        return box(self.x[0], self.y[0], self.x[1], self.y[1])


class Settings(FileModel):
    version: int = Field(default=1, ge=1, le=1)
    workspace: Workspace = Workspace()
    vocabulary: tuple[Path, ...] = ()
    attempts: int = Field(default=3, ge=1, le=10)
    sensor_noise: bool = False

    @field_validator("vocabulary")
    @classmethod
    def _beside_the_file(cls, paths: tuple[Path, ...], info: ValidationInfo) -> tuple[Path, ...]:
        folder = (info.context or {}).get("folder", Path())
        return tuple(folder / path.expanduser() for path in paths)

    @classmethod
    def load(cls, path: Path | None) -> "Settings":
        return read_model(path, cls, folder=path.parent) if path else cls()
