"""Everything that the page shows and asks for, short of drawing it."""
