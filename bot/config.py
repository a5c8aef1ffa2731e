"""The operator's settings, from the environment or a .env file. See .env.example."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    discord_token: SecretStr | None = None
    slack_bot_token: SecretStr | None = None
    slack_app_token: SecretStr | None = None
    hunch_db: Path = Field(default_factory=lambda: user_data_path("hunch", False) / "hunch.db")
    hunch_language: str = "en"
    hunch_log_level: LogLevel = "INFO"
    hunch_picture_lookup: bool = True
    hunch_contact: str | None = Field(default=None, pattern="^[ -~]{1,200}$")  # for a header

    @property
    def database(self) -> Path:
        return self.hunch_db.expanduser()

    @property
    def secrets(self) -> list[str]:
        return [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]
