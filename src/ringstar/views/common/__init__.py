"""What the views of every game build on."""
