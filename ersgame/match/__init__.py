"""A game in time: who sits where, what they saw and when, and who slapped first."""
