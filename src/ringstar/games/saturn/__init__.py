"""Saturn: wooden balls on three balanced rings."""
