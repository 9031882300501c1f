"""Stats, reviews, drills, the daily deal and backups. Imported after the table is playable."""
