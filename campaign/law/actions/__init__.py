from campaign.law import figures, mishaps, under_fire
from campaign.law.actions import arms, arrests, prisoners, pursuit

__all__ = ["arms", "arrests", "figures", "mishaps", "prisoners", "pursuit", "under_fire"]
