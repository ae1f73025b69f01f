"""The environment, read once into one frozen Settings."""

import os
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, AnyHttpUrl, Field, ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

SHORTEST_SECRET = 32  # characters
DEFAULT_GEMINI_MODEL = "gemini-3.5-flash-lite"
IMAGE_DEFAULTS = "/etc/coach.env"  # a file, because an empty variable would wipe a default set with the image's ENV


class SetupError(Exception):
    """Start-up cannot go on. The message is one line that names the fix."""


def from_home(path: str | Path) -> Path:
    """Read `~` as the home folder, unless an earlier release took it for a folder's name and stored things there."""
    try:
        return Path(path) if Path(path).exists() else Path(path).expanduser()
    except (OSError, RuntimeError):
        raise ValueError("give a path that this user can reach, such as ~/coach") from None


def _as_typed(url: str) -> str:
    """Check a URL without tidying it: with `:443` dropped, Qdrant's client would use its own port."""
    AnyHttpUrl(url)
    return url


Url = Annotated[str, AfterValidator(_as_typed)]
Location = Annotated[Path, AfterValidator(from_home)]


class Settings(BaseSettings):
    """Each field is the environment variable of the same name; docs/configuration.md describes them."""

    model_config = SettingsConfigDict(frozen=True, env_ignore_empty=True, extra="ignore", str_strip_whitespace=True)

    slack_bot_token: str | None = Field(None, repr=False)
    slack_app_token: str | None = Field(None, repr=False)
    slack_api_url: Url | None = None
    discord_bot_token: str | None = Field(None, repr=False)

    google_api_key: str | None = Field(None, repr=False)
    google_gemini_base_url: Url | None = None
    coach_model: str | None = None
    coach_model_url: Url | None = None
    coach_model_key: str | None = Field(None, repr=False)
    coach_model_deadline: float = Field(30, gt=0)
    coach_embeddings: Literal["local", "gemini"] = "local"

    coach_whisper_model: Annotated[str, AfterValidator(os.path.expanduser)] = "base"
    tavily_api_key: str | None = Field(None, repr=False)
    tavily_api_url: Url | None = None

    coach_web: Literal["on", "off"] = "on"
    coach_web_gateway: Url | None = Field(None, repr=False)
    adzuna_app_id: str | None = Field(None, repr=False)
    adzuna_app_key: str | None = Field(None, repr=False)

    database_url: str | None = Field(None, repr=False)
    coach_journal_url: str | None = Field(None, repr=False)
    qdrant_url: Url | None = None
    qdrant_api_key: str | None = Field(None, repr=False)
    coach_data_dir: Location = Field(default_factory=lambda: Path.home() / ".local" / "share" / "coach")
    coach_secret_key: str | None = Field(None, min_length=SHORTEST_SECRET, repr=False)
    coach_old_secret_key: str | None = Field(None, repr=False)
    coach_key_file: Location = Field(default_factory=lambda: Path.home() / ".config" / "coach" / "secret.key")
    coach_needs_volume: bool = False
    dyno: str = ""  # set by Heroku

    coach_catalog: Literal["real", "mock"] = "real"
    coach_conversation_days: int = Field(30, ge=1, le=36500)
    coach_transcript_days: int = Field(7, ge=1, le=36500)
    coach_idle_months: int = Field(18, ge=2, le=1200)
    coach_silence_days: int = Field(45, ge=1, le=36500)

    coach_allow: str = ""
    coach_block: str = ""
    coach_messages_per_minute: int = Field(120, ge=1)
    coach_calls_per_person: int = Field(1000, ge=0)
    coach_calls_per_day: int = Field(50_000, ge=0)
    coach_health_port: int | None = Field(None, ge=1, le=65535)
    coach_health_host: str = "127.0.0.1"

    @model_validator(mode="after")
    def _check_pairs(self) -> Self:
        if bool(self.slack_bot_token) != bool(self.slack_app_token):
            raise ValueError("Slack needs both SLACK_BOT_TOKEN (xoxb-...) and SLACK_APP_TOKEN (xapp-...): set both")
        if bool(self.adzuna_app_id) != bool(self.adzuna_app_key):
            raise ValueError("Adzuna needs both ADZUNA_APP_ID and ADZUNA_APP_KEY: set both")
        if self.coach_model_url and not self.coach_model:
            raise ValueError("COACH_MODEL_URL is set, so set COACH_MODEL to the name of a model on that server")
        if self.coach_embeddings == "gemini" and not self.google_api_key:
            raise ValueError("COACH_EMBEDDINGS=gemini needs GOOGLE_API_KEY: set it, or use COACH_EMBEDDINGS=local")
        if self.coach_journal_url and self.coach_journal_url == self.database_url:
            raise ValueError("COACH_JOURNAL_URL must outlive the database: give it another than DATABASE_URL")
        return self


def load_settings() -> Settings:
    """Read the environment, and `.env` in the working folder."""
    try:
        return Settings(_env_file=(IMAGE_DEFAULTS, ".env"), _env_file_encoding="utf-8-sig")
    except UnicodeError:
        raise SetupError("Cannot read .env: save it as UTF-8.") from None
    except ValidationError as error:
        first = error.errors()[0]
        name = f"Fix {str(first['loc'][0]).upper()}: " if first["loc"] else ""
        raise SetupError(name + first["msg"].removeprefix("Value error, ")) from None
