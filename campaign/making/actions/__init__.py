from campaign.making import figures
from campaign.making.actions import borrowing, careers, experience, making

__all__ = ["borrowing", "careers", "experience", "figures", "making"]
