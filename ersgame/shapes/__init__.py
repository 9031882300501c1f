"""The shapes that cross the bridge to the shell."""
