"""The commands that write one campaign to a file, and add one from a file."""

from pathlib import Path
from zipfile import ZipFile

from campaign.core import accounts
from campaign.core.campaigns import gm_of_named
from campaign.core.models import User
from campaign.core.refusals import Missing, Refusal
from campaign.exporting import layout, reading, restoring, writing
from campaign.server import schema, welcome
from campaign.server.backups import archive
from campaign.server.errors import ServerError
from campaign.server.files import written_whole
from campaign.server.folder import DataFolder


def export(folder: DataFolder, name: str, path: Path) -> None:
    with schema.up_to_date(folder):
        campaign = gm_of_named(name, accounts.owner()).campaign
        try:
            with written_whole(path) as file:
                writing.write(campaign.id, file)
        except OSError as error:
            raise ServerError(f"Cannot write {path}: {error.strerror}.") from error
    print(f"Exported {campaign} to {path}")


def is_backup(path: Path) -> bool:
    """A backup replaces everything, so a file that holds a campaign is never taken for one."""
    try:
        with ZipFile(path) as zipped:
            return archive.MANIFEST in zipped.namelist() and not reading.manifests_in(zipped)
    except layout.DAMAGE:
        return False


def restore(folder: DataFolder, path: Path, username: str | None, *, as_json: bool) -> None:
    try:
        with path.open("rb") as file:
            export = reading.Export(file)
            with schema.up_to_date(folder):
                gm = accounts.owner() if username is None else _gm_called(username)
                campaign = restoring.restore(export, gm, by_host=True)
                heading = f"Restored {campaign} for {gm}." if username else f"Restored {campaign}."
                welcome.show_added(heading, campaign, gm, folder, as_json=as_json)
    except reading.NotAnExport:
        raise ServerError(f"{path} is not a Tallybook backup or an exported campaign.") from None
    except Refusal as refusal:
        raise ServerError(f"Nothing was restored from {path}. {refusal}") from None
    except OSError as error:
        raise ServerError(f"Cannot read {path}: {error.strerror}.") from error


def _gm_called(username: str) -> User:
    user = User.objects.filter(username=username).first()
    if user is None or not accounts.can_run_campaigns(user):
        raise Missing(f"No account called “{username[:80]}” can run campaigns here.")
    return user
