from campaign.money.actions import arrears, contracts, living, loans, store, transfers

__all__ = ["arrears", "contracts", "living", "loans", "store", "transfers"]
