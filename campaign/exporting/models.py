from django.db import models

from campaign.characters.models import Picture


class Original(models.Model):
    """A restored picture as its file had it. Screens get only the one that was drawn afresh.

    An export takes this one, or a picture would blur a little more at every move.
    """

    picture = models.OneToOneField(Picture, models.CASCADE, primary_key=True)
    jpeg = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Original of {self.picture_id}"
