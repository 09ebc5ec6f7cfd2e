"""A match plays two players against each other from varied openings, and rates them."""
