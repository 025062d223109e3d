"""The tilt gauge. Importing its modules loads pyqtgraph."""
