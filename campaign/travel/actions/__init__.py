from campaign.travel.actions import journeys, picture, places, routes, rule_checks

__all__ = ["journeys", "picture", "places", "routes", "rule_checks"]
