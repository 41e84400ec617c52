"""The drawing kit: anti-aliased sprites are drawn once, cached, and pasted onto a cached background."""
