from uuid import UUID

from django.test import RequestFactory

from campaign.core import seating
from campaign.core.live import admission, news


def test_a_seat_that_is_revoked_as_its_stream_opens_is_told_nothing(gm, player, monkeypatch):
    def revoked_just_after(*arguments):
        monkeypatch.undo()
        seat = seating.seat_for(*arguments)
        gm.do("seat.revoke", seat=str(seat.id))
        return seat

    monkeypatch.setattr(seating, "seat_for", revoked_just_after)
    request = RequestFactory().get("/", headers={"Authorization": f"Bearer {player.token}"})
    watcher = admission.api_watcher(request, UUID(gm.campaign))
    gm.do("log.write", text="Behind their back.")
    assert news.tell(UUID(gm.campaign), [watcher], False) == [news.Message(b"", is_last=True)]
