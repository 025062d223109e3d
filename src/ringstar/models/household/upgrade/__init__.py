"""What the household takes over from earlier releases, beyond the steps in `models.versions`."""
