"""The balance workshop. Importing its page loads pyqtgraph."""
