"""One page's visit: what is on the table, all that it shows and says, and its commands."""
