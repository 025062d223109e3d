"""Who plays here, and what they have won."""
