"""What the browser keeps between visits, and how it is checked on the way back in."""
